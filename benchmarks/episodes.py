"""Measures whether episodes stay apart and survive a crash, and what they cost in time and memory.

    python -m benchmarks.episodes [--quick] [--parts NAME...] [--again]

It needs PostgreSQL's server programs and wrk. Finished parts are kept in the cache, so a second run goes on.
"""

import http.client
import json
import re
import statistics
import subprocess
import sys
import tempfile
import threading
import time
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from itertools import count, islice
from pathlib import Path
from random import Random

from selectolax.lexbor import LexborHTMLParser

from benchmarks.catalogs import cached_shop
from benchmarks.harness import benchmark_parser, results_folder, stored_part
from benchmarks.postgres import postgres
from benchmarks.seed_stores import seed_store
from benchmarks.served import served, shop_path
from shoptwin.sandboxes.commerce.postal_addresses import example_address
from shoptwin.sandboxes.shop import Shop
from shoptwin.sandboxes.shop_server import open_listening_socket, socket_url

CARD = {"card_number": "4242424242424242", "card_expiry": "03/27", "card_cvc": "123"}
SEED_STORE_LISTINGS = {"oscar": "/catalogue/", "evershop": "/women"}
_MAX_QUANTITY = 5
_EVENTS_OF_A_PURCHASE = 6
_PARALLEL_ADDS = 96
_WARM_UP_EPISODES = 100
_WARM_UP_S = 3
_EMPTY_APP = """
import sys, uvicorn, fastapi
app = fastapi.FastAPI()
@app.get("/")
async def empty(): pass
uvicorn.run(app, fd=int(sys.argv[1]), log_level="error", access_log=False, proxy_headers=False)
"""


@dataclass(frozen=True)
class StockedVariant:
    """A variant that can be added to a cart by posting a form to its product's page."""

    path: str
    sku: str
    option_fields: dict[str, str]

    def add_to_cart(self, client, episode, quantity=1):
        """Post the form, and return the reply."""
        return client.visit(episode, self.path, self.option_fields | {"quantity": quantity})


def stocked_variants(shop):
    """The first variant of each product that has stock enough for any purchase here."""
    for product in shop.catalog.products():
        for variant in product.variants:
            if variant.stock >= _MAX_QUANTITY:
                fields = {f"option-{name}": value for name, value in variant.options.items()}
                yield StockedVariant(shop_path(shop, f"/products/{product.handle}"), variant.sku, fields)
                break


def check_out(shop, client, episode, email):
    """Order what is in the cart, and return the path of the order's page."""
    form = example_address(shop, "A. Shopper").model_dump() | {"email": email, "method": "standard"} | CARD
    return client.visit(episode, shop_path(shop, "/checkout"), form).location


@dataclass(frozen=True)
class Purchase:
    """One episode's purchase, in four steps. Each step returns whether it saw only this episode's data."""

    shop: Shop
    episode: dict
    variant: StockedVariant
    quantity: int
    email: str

    def add(self, server):
        """Add the variant to the cart."""
        with server.storefront() as storefront:
            return self.variant.add_to_cart(storefront, self.episode, self.quantity).status == 303

    def see_cart_count(self, server):
        """Read the number of items in a page's header."""
        with server.storefront() as storefront:
            page = storefront.visit(self.episode, shop_path(self.shop, "/collections")).body
        cart_link = LexborHTMLParser(page).css_first(f'header a[href="{shop_path(self.shop, "/cart")}"]')
        return cart_link.text().split()[-1] == str(self.quantity)

    def order(self, server):
        """Check out, and read the email address on the confirmation."""
        with server.storefront() as storefront:
            order_path = check_out(self.shop, storefront, self.episode, self.email)
            page = storefront.visit(self.episode, order_path).body
        return set(re.findall(r"s\d+@example\.com", page)) == {self.email}

    def see_state(self, server):
        """Read the order, the events and the stock from the control API."""
        with server.control() as control:
            state = control.json("GET", f"/episodes/{self.episode['id']}")
        if [order["email"] for order in state["orders"]] != [self.email]:
            return False
        lines = [(line["sku"], line["quantity"]) for line in state["orders"][0]["lines"]]
        return (
            lines == [(self.variant.sku, self.quantity)]
            and len(state["events"]) == _EVENTS_OF_A_PURCHASE
            and list(state["stock"]) == [self.variant.sku]
        )


def cross_talk(folder, database, episodes):
    """Count the faults in interleaved purchases, and the additions that are lost when many go to one cart at once.

    Every episode takes one step before any takes the next. Each step has a new connection, which either of the two
    workers may take.
    """
    shop = Shop.open(folder)
    variants = list(islice(stocked_variants(shop), 50))
    with served(folder, database, "--workers", 2) as server, ThreadPoolExecutor(16) as pool:
        purchases = []
        with server.control() as control:
            for number in range(episodes):
                episode = control.json("POST", "/episodes", {"seed": number})
                variant = variants[number % len(variants)]
                quantity = 1 + number % _MAX_QUANTITY
                purchases.append(Purchase(shop, episode, variant, quantity, f"s{number}@example.com"))
        wrong = 0
        for seed, step in enumerate((Purchase.add, Purchase.see_cart_count, Purchase.order, Purchase.see_state)):
            shuffled = Random(seed).sample(purchases, episodes)
            outcomes = list(pool.map(partial(step, server=server), shuffled))
            wrong += outcomes.count(False)
        lost = _lost_parallel_adds(server, pool, variants[0])
    return {"episodes": episodes, "wrong": wrong, "parallel_adds": _PARALLEL_ADDS, "lost": lost}


def _lost_parallel_adds(server, pool, variant):
    with server.control() as control:
        episode = control.json("POST", "/episodes", {"start": {"stock": {variant.sku: 99}}})

    def add(_):
        with server.storefront() as storefront:
            variant.add_to_cart(storefront, episode)

    list(pool.map(add, range(_PARALLEL_ADDS)))
    with server.control() as control:
        cart = control.json("GET", f"/episodes/{episode['id']}")["cart"]
    return _PARALLEL_ADDS - cart[0]["quantity"]


def crash(folder, database, kills, orders_per_kill):
    """Count the acknowledged orders that are missing after the server is killed while eight shoppers order."""
    shop = Shop.open(folder)
    variant = next(stocked_variants(shop))
    acknowledged = []

    def order_until_killed(server):
        with (
            suppress(OSError, http.client.HTTPException),
            server.storefront() as storefront,
            server.control() as control,
        ):
            while True:
                episode = control.json("POST", "/episodes")
                variant.add_to_cart(storefront, episode)
                order_path = check_out(shop, storefront, episode, "s@example.com")
                order_number = shop.scheme.standard_path(order_path).rpartition("/")[2]
                acknowledged.append((episode["id"], order_number))

    for kill in range(1, kills + 1):
        with served(folder, database, "--workers", 2) as server:
            shoppers = [threading.Thread(target=order_until_killed, args=(server,)) for _ in range(8)]
            for thread in shoppers:
                thread.start()
            while len(acknowledged) < kill * orders_per_kill and any(thread.is_alive() for thread in shoppers):
                time.sleep(0.002)
            server.kill()
            for thread in shoppers:
                thread.join()
    missing = 0
    with served(folder, database) as server, server.control() as control:
        for episode_id, order_number in acknowledged:
            orders = control.json("GET", f"/episodes/{episode_id}")["orders"]
            if [order["number"] for order in orders] != [order_number]:
                missing += 1
    return {"kills": kills, "acknowledged": len(acknowledged), "missing": missing}


def reset_cost(folder, database, rounds):
    """The median ms of a page, a fork and a reset over HTTP. The episode has a cart and ten views by then."""
    shop = Shop.open(folder)
    variant = next(stocked_variants(shop))
    product_count, _ = shop.catalog.counts()
    numbers = Random(0).sample(range(1, product_count + 1), min(rounds, product_count))
    times_ms = defaultdict(list)

    def timed(name, send, *request):
        started = time.perf_counter()
        send(*request)
        times_ms[name].append(1000 * (time.perf_counter() - started))

    with served(folder, database) as server, server.storefront() as storefront, server.control() as control:
        episode = control.json("POST", "/episodes")
        for product in shop.catalog.products_by_number(numbers):
            path = shop_path(shop, f"/products/{product.handle}")
            variant.add_to_cart(storefront, episode)
            timed("new_page", storefront.visit, episode, path)
            for _ in range(9):
                timed("repeated_page", storefront.visit, episode, path)
            timed("fork", control.send, "POST", f"/episodes/{episode['id']}/fork")
            timed("reset", control.send, "POST", f"/episodes/{episode['id']}/reset")
    return {name: round(statistics.median(times), 2) for name, times in times_ms.items()}


def memory(folder, database, live, abandoned):
    """The MiB that `live` episodes add to the server, and its MiB after each fifth of the `abandoned` ones.

    Each episode sees a page and fills its cart, and is never deleted.
    """
    variant = next(stocked_variants(Shop.open(folder)))
    fifth = abandoned // 5
    reading_points = {_WARM_UP_EPISODES, _WARM_UP_EPISODES + live, *range(fifth, abandoned + 1, fifth)}
    mib_after = {}
    with (
        served(folder, database, "--max-episodes", 2 * live) as server,
        server.storefront() as storefront,
        server.control() as control,
    ):
        for number in range(1, abandoned + 1):
            episode = control.json("POST", "/episodes")
            storefront.visit(episode, variant.path)
            variant.add_to_cart(storefront, episode)
            if number in reading_points:
                mib_after[number] = round(server.rss_mib(), 1)
    added_mib = mib_after.pop(_WARM_UP_EPISODES + live) - mib_after.pop(_WARM_UP_EPISODES)
    return {"live": live, "added_mib": round(added_mib, 1), "mib_after": mib_after}


def requests_per_second(url, seconds, *wrk_flags):
    """Load the URL with wrk, over eight connections."""
    command = ["wrk", "-t1", "-c8", f"-d{seconds}s", "--timeout", "30s", *wrk_flags, url]
    report = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    if "Non-2xx" in report:
        raise RuntimeError(f"{url} answered with errors:\n{report}")
    return round(float(re.search(r"Requests/sec:\s*([\d.]+)", report)[1]), 1)


def throughput(folder, scratch, seconds):
    """Requests a second from one worker. `new_pages` asks for another price limit each time, so no page repeats."""
    shop = Shop.open(folder)
    variant = next(stocked_variants(shop))
    listing = shop_path(shop, "/collections/women?availability=In+stock&size=M&sort=price_asc")
    script = scratch / "vary.lua"
    limit = shop.scheme.parameter("max_price")
    script.write_text(
        f'n = 0\nrequest = function() n = n + 1; return wrk.format(nil, wrk.path .. "&{limit}=" .. (900 + n)) end'
    )
    rates = {"empty_fastapi": _empty_route_rate(seconds)}
    for name, database in (("sqlite", scratch / "wrk.db"), ("memory", "memory")):
        with served(folder, database) as server, server.storefront() as storefront, server.control() as control:
            episode = control.json("POST", "/episodes")
            variant.add_to_cart(storefront, episode)
            page = storefront.visit(episode, listing).body
            if len(LexborHTMLParser(page).css("main h3")) != 24:
                raise RuntimeError("the page does not hold 24 products")
            [(header_name, episode_key)] = episode["headers"].items()
            header = ["-H", f"{header_name}: {episode_key}"]
            rates[name] = requests_per_second(server.url + listing, seconds, *header)
            logged = len(control.json("GET", f"/episodes/{episode['id']}")["events"])
            if logged < 0.98 * rates[name] * seconds:
                raise RuntimeError(f"only {logged} views were logged")
            rates[f"{name}_new_pages"] = requests_per_second(server.url + listing, seconds, *header, "-s", script)
    return {name: {"rate": rate, "of_empty": round(rate / rates["empty_fastapi"], 3)} for name, rate in rates.items()}


def _empty_route_rate(seconds):
    with open_listening_socket("127.0.0.1", 0) as listener:
        command = [sys.executable, "-c", _EMPTY_APP, str(listener.fileno())]
        with subprocess.Popen(command, pass_fds=[listener.fileno()]) as server:
            try:
                requests_per_second(socket_url(listener), _WARM_UP_S)
                return requests_per_second(socket_url(listener), seconds)
            finally:
                server.terminate()


def seed_store_rate(name, seconds):
    """Requests a second for a listing of a third-party store, to compare with."""
    with seed_store(name) as url:
        requests_per_second(url + SEED_STORE_LISTINGS[name], _WARM_UP_S)
        return {"rate": requests_per_second(url + SEED_STORE_LISTINGS[name], seconds)}


def benchmark_parts(scratch, new_postgres_database, *, quick):
    """For each part's name, the function that measures it. Each builds its shop and gets a new database."""
    divisor = 10 if quick else 1
    kills = 1 if quick else 3
    shop_sizes = (200,) if quick else (200, 1_000_000)
    file_numbers = count()
    new_database = {
        "memory": lambda: "memory",
        "sqlite": lambda: scratch / f"{next(file_numbers)}.db",
        "postgresql": new_postgres_database,
    }

    def part(measure, kind, *arguments, products=200):
        return lambda: measure(cached_shop("apparel", products).folder, new_database[kind](), *arguments)

    parts = {"throughput": lambda: throughput(cached_shop("apparel", 200).folder, scratch, 2 if quick else 10)}
    for kind in new_database:
        if kind != "memory":
            parts[f"cross_talk {kind}"] = part(cross_talk, kind, 1000 // divisor)
            parts[f"crash {kind}"] = part(crash, kind, kills, 500 // divisor)
        for size in shop_sizes:
            parts[f"reset {kind} {size}"] = part(reset_cost, kind, 200, products=size)
        if kind != "postgresql":
            parts[f"memory {kind}"] = part(memory, kind, 10_000 // divisor, 100_000 // divisor)
    if not quick:
        for name in SEED_STORE_LISTINGS:
            parts[f"seed_store {name}"] = partial(seed_store_rate, name, 10)
    return parts


def main():
    """Print each part's name and its figures as JSON."""
    parser = benchmark_parser(__doc__)
    parser.add_argument(
        "--quick", action="store_true", help="a tenth of the size, without the large shop or seed stores"
    )
    parser.add_argument("--parts", nargs="+", default=[""], help="the parts whose names start so")
    parser.add_argument("--again", action="store_true", help="measure anew")
    options = parser.parse_args()
    record = results_folder("episodes", quick=options.quick) / "results.json"
    with tempfile.TemporaryDirectory() as scratch, postgres() as new_postgres_database:
        for name, measure in benchmark_parts(Path(scratch), new_postgres_database, quick=options.quick).items():
            if name.startswith(tuple(options.parts)):
                figures = stored_part(record, name, measure, again=options.again)
                print(name, json.dumps(figures), flush=True)


if __name__ == "__main__":
    main()
