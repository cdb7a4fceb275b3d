"""An assistant that puts forward the first hit for the kind of goods that was named."""


def reply(messages, tools):
    said = " ".join(each["content"] for each in messages if each["role"] == "user").lower()
    kinds = tools.call("search_catalog", catalog={})["facets"]["type"]
    if not (named := [kind for kind in kinds if kind.lower() in said]):
        return "What kind of thing are you after?"
    found = tools.call("search_catalog", catalog={"query": max(named, key=len)})["products"]
    return f"How about the {found[0]['title']}?"
