"""Divides the footer's links into as many groups as the spec asks for."""

from shoptwin.specgen.shop_spec_model import Spec

FooterLinks = list[tuple[str, str]]
"""Each link's path, and the key of its text in `wording.yaml`."""
FooterGroups = list[tuple[str, FooterLinks]]
"""The key of each group's heading, and its links."""


def footer_groups(spec: Spec, optional_parts: dict[str, int]) -> FooterGroups:
    """The grouping with the most groups that the spec allows and that the shop has enough links for."""
    groupings = _possible_groupings(spec, optional_parts)
    allowed = []
    for groups in groupings:
        if len(groups) <= spec.layout.footer_groups and _has_enough_links(groups):
            allowed.append(groups)
    return max(allowed, key=len, default=groupings[0])


def _has_enough_links(groups: FooterGroups) -> bool:
    # The template adds the collections to the group "shop".
    return all(len(links) > 1 or name == "shop" for name, links in groups)


def _possible_groupings(spec: Spec, optional_parts: dict[str, int]) -> list[FooterGroups]:
    """The ways to group the links. The first has one group."""
    shop = [("/collections", "everything")]
    account = [("/orders", "find_order")]
    if spec.features.login and optional_parts["footer_account"]:
        account.append(("/account", "account"))
    help_topics = ["shipping", "returns", "faq", "size_guide", "contact", "site_map"]
    if spec.links_offers:
        help_topics.append("offers")
    help_links = _page_links(spec, help_topics)
    company = _page_links(spec, ["about", "journal"])
    legal = _page_links(spec, ["privacy", "terms"])
    everything = help_links + company + account + legal

    one = [("information", everything)]
    two = [("help", help_links + account), ("company", company + legal)]
    three = [("help", help_links), ("yours", account), ("company", company + legal)]
    four = [("help", help_links), ("yours", account), ("company", company), ("legal", legal)]
    if optional_parts["footer_shop"]:
        with_shop = [[("shop", shop), *groups] for groups in (one, two, three, four)]
        return [one, *with_shop]
    middle = len(everything) // 2
    halves = [("help", everything[:middle]), ("information", everything[middle:])]
    return [one, two, halves, three, four]


def _page_links(spec: Spec, topics: list[str]) -> FooterLinks:
    """Links to those of these information pages that the shop has."""
    return [(f"/pages/{topic}", topic) for topic in spec.topics if topic in topics]
