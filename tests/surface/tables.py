"""The objects in replies that are tables of names, such as a pack's goods. Any other has fixed keys."""

WHOLE = {"ledger", "modules", "paths", "strings", "people/{}/needs"}
ACCOUNT = "time_use jobs actions"
VILLAGE = "land stores errands gives gets provisions"
WHY = "passed_over values"

# By query path, command or `run`: the keys, at any depth, whose values are tables.
TABLES = {
    "run": f"{ACCOUNT} first_viable_offer",
    "summary": ACCOUNT,
    "costs": "phases",
    "ledger": "sources sinks",
    "census": "goods paid",
    "direction": "players reserved variables",
    "classes": "classes rejected",
    "teams": "keys",
    "instinct": "events",
    "instinct/distilled": "kinds",
    "diction": "pronunciations",
    "places/{}": "goods",
    "places/{}/{}": "goods",
    "people/{}": "properties goods",
    "people/{}/why": WHY,
    "people/{}/why/{}": WHY,
    "people/{}/behaviour": "keys",
    "people/{}/instinct": "inputs scores",
    "people/{}/character": "facets values skills",
    "people/{}/feelings": "emotions",
    "people/{}/standing": "opinions",
    "advice": "inputs",
    "say": "judgements",
    "converse": "judgements",
    "models/lines": "judgements",
    "models/lines/{}": "judgements",
    "society": "figures events",
    "society/politics": "offices policies factions",
    "society/market": "wares",
    "society/firms": "stock",
    "society/history": "series",
    "interiors/catalogue": "places rooms pieces materials building_tags",
    "interiors/of/{}": "tastes",
    "city": "states networks finished used on_site",
    "city/buildings/{}": "networks",
    "tour": "steps give where shows",
    "neighbours": "wares buildings recipes resources costs repair makes takes",
    "neighbours/{}": VILLAGE,
    "neighbours/{}/history/{}": VILLAGE,
    "order_house": f"{VILLAGE} cost",
    "neighbours/{}/why": "allowance spent",
    "houses": "first_viable_offer",
    "houses/{}": f"{VILLAGE} hidden",
    "houses/{}/trace": "lacks spares cost",
}


def is_table(reply, path):
    name = reply.split()[1]
    return path[-1] in TABLES.get(name, "").split() if path else name in WHOLE
