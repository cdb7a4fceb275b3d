"""Reads any storefront's page as a shopper would: its regions, cards and controls, by role, label and repetition."""
