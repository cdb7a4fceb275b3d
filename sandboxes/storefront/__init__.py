"""The pages that a shopper sees. Routes stay thin: read the request, call a rule, render the theme."""
