"""Makes a shop's pages as busy as those of its seed store, by measuring what each optional part of a page adds."""
