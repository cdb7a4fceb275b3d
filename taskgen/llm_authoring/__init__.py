"""Tasks written by a language model. The model says what a shopper wants, and the catalog decides what is correct."""
