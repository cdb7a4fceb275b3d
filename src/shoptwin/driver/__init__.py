"""The page driver: it carries out a shopper's intents on any storefront, finding controls by role and label."""
