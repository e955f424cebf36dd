"""`cookgraph run`."""

from collections.abc import Iterable, Iterator
from contextlib import ExitStack, closing
from functools import partial
from itertools import chain, islice
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from cookgraph.cli.crawl import (
    Delay,
    Limit,
    Match,
    Refresh,
    ScrapySettings,
    crawl_and_report,
    crawl_options,
)
from cookgraph.cli.load import load_and_report
from cookgraph.cli.messages import counted, progress, say
from cookgraph.cli.options import (
    DEFAULT_DB,
    Db,
    Encoding,
    Jobs,
    ModelFolder,
    Scheduler,
    Sources,
    Strict,
)
from cookgraph.errors import RecipeError, UsageError

if TYPE_CHECKING:
    from cookgraph.crawler.crawling import CrawlOptions
    from cookgraph.graphdb.identity import Origins
    from cookgraph.records.recipe import Found
    from cookgraph.records.skips import Skips

Learn = Annotated[
    bool,
    typer.Option("--learn", help="First learn MODEL from these recipes.  [MODEL: DB.model]"),
]
CrawlFile = Annotated[
    Path | None,
    typer.Option(
        "--output",
        "-o",
        metavar="FILE",
        help="Keep crawled recipes here, and resume from it.  [default: DB.crawl.jsonl]",
    ),
]


def run(
    sources: Sources,
    db: Db = DEFAULT_DB,
    model: ModelFolder = None,
    learn: Learn = False,
    output: CrawlFile = None,
    limit: Limit = None,
    match: Match = None,
    delay: Delay = None,
    refresh: Refresh = False,
    settings: ScrapySettings = None,
    jobs: Jobs = None,
    scheduler: Scheduler = None,
    strict: Strict = False,
    encoding: Encoding = "utf-8",
) -> None:
    """Crawl sites or read files, extract their graphs, and load them.

    If it is stopped, the same command finishes the job.
    """
    from cookgraph.api.loading import extracted_parcels
    from cookgraph.crawler.dishes import Dishes
    from cookgraph.crawler.sources import is_url, read_sources
    from cookgraph.crawler.spool import Spool
    from cookgraph.extractor.model import load_model
    from cookgraph.extractor.model_files import check_replaceable
    from cookgraph.extractor.workers import open_workers
    from cookgraph.graphdb.identity import Origins
    from cookgraph.records.skips import Skips

    # A crawl can take hours, so whatever can be refused is refused before it starts.
    skips = Skips(strict=strict)
    urls = list(filter(is_url, sources))
    if output and not urls:
        raise UsageError("-o keeps a crawl, and no SOURCE is a URL; name the database with --db")
    options = crawl_options(limit, match, delay, refresh, settings) if urls else None
    found = read_sources([source for source in sources if not is_url(source)], skips, encoding)
    origins = Origins(whole_pages=not match and limit is None)
    found = Dishes(match or ()).among(_noting(found, origins), skips)
    _check_writable(db)
    if learn:
        check_replaceable(model := model or _beside(db, "model"))
    else:
        extractor = load_model(model)

    with open_workers(jobs, scheduler) as workers, ExitStack() as spools:
        if options:
            crawled = _crawl(urls, output or _beside(db, "crawl.jsonl"), options, skips)
            found = chain(crawled, found)
        wanted: Iterable[Found] = islice(found, limit)
        if learn:
            from cookgraph.extractor.learning.course import learn_model

            spool = Spool(progress(_english(wanted, skips), "Reading"))
            wanted = spools.enter_context(closing(spool))
            extractor = learn_model(wanted, model, skips, workers)
            recipes = counted(extractor.files.manifest.corpus_size, "recipe")
            say(f"learned model {extractor.hash} from {recipes}; it is in {model}")
        parcels = partial(
            extracted_parcels, progress(wanted, "Loading"), extractor, workers=workers
        )
        load_and_report(parcels, db, extractor if model else None, skips, origins)


def _noting(found: "Iterable[Found]", origins: "Origins") -> "Iterator[Found]":
    """Note the file of each recipe, so that an edited one can replace its older version."""
    from cookgraph.crawler.sources import file_of

    for item in found:
        origins.unfinished = file = file_of(item.place)
        if file:
            origins.files[item.recipe.id] = file
        yield item
    origins.unfinished = None


def _beside(db: str, ending: str) -> Path:
    """A file that belongs with a database; for a server's, in the current folder."""
    return Path(f"{'cookgraph' if '://' in db else db}.{ending}").expanduser()


def _check_writable(db: str) -> None:
    from cookgraph.graphdb.marker import check_ownership
    from cookgraph.graphdb.store import open_store

    with closing(open_store(db)) as store, store.writing():
        check_ownership(store)


def _crawl(
    urls: list[str], file: Path, options: "CrawlOptions", skips: "Skips"
) -> "Iterator[Found]":
    """Finish the crawl. The file may also hold other sites and dishes, which are left out."""
    from cookgraph.crawler.sources import read_sources
    from cookgraph.records.recipe import Found

    if str(file) == "-" or (file.exists() and not file.is_file()):
        raise UsageError(f"-o {file}: name a file, as the crawl is read back from it")
    ids = crawl_and_report(urls, file, options, skips).ids
    return (
        Found(recipe.url or place, recipe)
        for place, recipe in read_sources([file], skips)
        if recipe.id in ids
    )


def _english(found: "Iterable[Found]", skips: "Skips") -> "Iterator[Found]":
    """Learning and extraction would each skip the others, and so count them twice."""
    from cookgraph.extractor.interpreter import check_english

    for item in found:
        try:
            check_english(item.recipe)
        except RecipeError as error:
            skips.add(item.place, error)
        else:
            yield item
