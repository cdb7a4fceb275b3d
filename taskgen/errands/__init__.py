"""The errands that task families are built from: adding to the cart, checking out, answering a question and more."""
