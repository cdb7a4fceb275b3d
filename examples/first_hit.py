"""An assistant that puts forward the first hit for whatever was said."""


def reply(messages, tools):
    found = tools.call("search_catalog", catalog={"query": messages[-1]["content"][:200]}).get("products", [])
    return f"How about the {found[0]['title']}?" if found else "What kind of thing are you after?"
