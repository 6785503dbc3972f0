"""The catalogue: the objects side by side, with what is said of each."""

import pandas as pd

from glassreport.blocks import Table
from glassreport.prose import BELOW_DETECTION, count
from glassreport.results import Results

MEASURED_SHEET = "Analyses as measured"
FLAGS = "Flags"  # the last column of words, where any piece has a flag
MOST_DESCRIPTIONS = 2


def descriptions(results: Results) -> pd.DataFrame:
    """By analysis, the group and the file's other words for its object. Those that describe a spot are left out."""
    group, weathering = results.roles.get("group", "Group"), results.roles.get("weathering")
    objects = results.analyses["object"]
    repeated = objects.duplicated(keep=False)
    varies = (results.descriptions[repeated].groupby(objects[repeated]).nunique() > 1).all() & bool(repeated.any())
    others = [name for name in results.descriptions.columns if name not in (group, weathering) and not varies[name]]
    names = pd.concat([results.analyses["group"].rename(group), *_second_names(results)], axis="columns")
    return pd.concat([names, results.descriptions[others]], axis="columns").dropna(axis="columns", how="all")


def _second_names(results: Results) -> list[pd.Series]:
    """Where every object has one analysis, its id may be another name for it, such as a title beside a number."""
    ids, objects = results.analyses["id"], results.analyses["object"]
    has_both = {"id", "object"} <= results.roles.keys() and objects.is_unique and not ids.equals(objects)
    return [ids.rename(results.roles["id"])] if has_both else []


def marked(results: Results, values: pd.DataFrame, below_detection: pd.DataFrame) -> pd.DataFrame:
    """In the units shown, with a mark in each cell below detection."""
    shown = results.variables.in_columns(values).round(10)
    return shown.astype(object).mask(below_detection.to_numpy(dtype=bool), BELOW_DETECTION)


def catalogue(results: Results, flags: pd.DataFrame) -> Table:
    """A row an object, with the mean of the spots that speak for it."""
    objects = results.analyses.loc[results.telling, "object"]
    means = results.composition.loc[objects.index].groupby(objects, sort=False).mean()
    below = results.below_detection.loc[objects.index].groupby(objects, sort=False).any() & means.isna()
    analysed = means.notna().any() | below.any()
    means, below = means.loc[:, analysed], below.loc[:, analysed]
    caption = f"The {count(len(means), 'object')}, with their compositions in {results.variables.legend}."
    if len(means) < len(results.analyses):
        caption += " A value is the mean of the spots in which it was detected."
        caption += " Weathered or rejected spots count only where there are no others." * (not results.telling.all())
    if below.any(axis=None):
        is_assumed = (results.blank & results.below_detection[results.blank.columns]).any(axis=None)
        assumed = ", or an empty cell that is taken to be so" if is_assumed else ""
        caption += f" “{BELOW_DETECTION}” is below detection{assumed}."
    if (means.isna() & ~below).any(axis=None):
        caption += " A dash is not measured."
    table = pd.concat([_verdicts(results, objects, flags), marked(results, means, below)], axis="columns")
    table.insert(0, "Object", table.index, allow_duplicates=True)
    return Table("objects", caption, table.reset_index(drop=True))


def spare_columns(results: Results) -> tuple[str, ...]:
    """Of the catalogue: all the words but the object, its group and its family."""
    described = (name for name in results.descriptions.columns if name != results.roles.get("group"))
    return (*described, "Batch", "Subgroup", "Surface", FLAGS)


def _verdicts(results: Results, objects: pd.Series, flags: pd.DataFrame) -> pd.DataFrame:
    """What is said of each object, without the columns that would be empty."""
    analyses = results.analyses
    matched = analyses["predicted"].astype("str").replace("none", "no group")
    sureness = (" (" + analyses["sureness"].astype("str") + ")").fillna("")
    said = {
        "Matches": matched + sureness,
        "Family": analyses["family"],
        "Batch": analyses["batch"],
        "Subgroup": analyses["subgroup"],
        "Surface": analyses["weathering"],
    }
    described = descriptions(results).iloc[:, :MOST_DESCRIPTIONS]
    if "Surface" in described:  # the file's own word for the whole object
        del said["Surface"]
    columns = [*described.items(), *said.items()]
    by_object = [
        each_once(texts.loc[objects.index], objects).rename(str(header))
        for header, texts in columns
        if texts.notna().any()
    ]
    table = pd.concat([*by_object, each_once(flags["label"], flags["object"]).rename(FLAGS)], axis="columns")
    return table.reindex(objects.unique()).dropna(axis="columns", how="all")


def each_once(texts: pd.Series, owners: pd.Series) -> pd.Series:
    """By owner, such as an object, the different texts that it has."""
    pairs = pd.DataFrame({"owner": owners, "text": texts.astype(object)}).dropna().drop_duplicates()
    several = pairs["owner"].duplicated(keep=False)
    joined = (pairs.loc[several, "text"] + "; ").groupby(pairs["owner"]).sum().astype(object).str.removesuffix("; ")
    return pd.concat([pairs[~several].set_index("owner")["text"], joined])
