"""Invents a catalog that follows a spec. Start at `catalog_generator`.

Each product goes through three stages: a draft has its random choices (`product_drafts`), a fact sheet adds the facts
that follow from those (`product_fact_sheets`), and `product_builder` writes its title, copy, variants and look.
"""
