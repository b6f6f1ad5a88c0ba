"""The names that people give to the parts of a system, and when two of them mean one thing."""

import re

_SHORT = {
    "lb": "load balancer", "loadbalancer": "load balancer", "balancer": "load balancer", "db": "database",
    "datastore": "database", "mq": "queue", "message queue": "queue", "svc": "service", "gw": "gateway",
    "api gateway": "gateway", "postgresql": "postgres", "pg": "postgres", "mongo": "mongodb", "dynamo": "dynamodb",
    "application": "app", "storage": "store", "content delivery network": "cdn", "ws": "websocket",
}  # fmt: skip
_KINDS = {
    "cache": "redis memcached memcache",
    "database": "postgres mysql cassandra dynamodb mongodb spanner bigtable hbase clickhouse cockroachdb scylla",
    "queue": "kafka rabbitmq sqs kinesis pulsar",
    "store": "s3 gcs hdfs",
    "load balancer": "nginx haproxy alb elb",
    "cdn": "cloudfront cloudflare",
    "index": "elasticsearch opensearch solr",
}
PRODUCTS = {product: kind for kind, products in _KINDS.items() for product in products.split()}
_PARTS = (
    "client|browser|app|application|frontend|backend|api|gateway|proxy|proxies|server|service|svc|lb|load.?balancer"
    "|cdn|dns|cache|database|db|datastore|store|storage|bucket|index|replica|queue|mq|broker|bus|stream|log|worker"
    "|consumer|producer|scheduler|coordinator|dispatcher|aggregator|processor|crawler|fetcher|parser|indexer|limiter"
    "|generator|warehouse|ledger|provider|router|collector|transcoder|matcher|engine|pipeline|origin|zookeeper|etcd"
    "|flink|spark|postgresql|mongo|dynamo|user"
)
PART = re.compile(rf"(?:{_PARTS}|{'|'.join(PRODUCTS)})s?", re.I)
"""A word that can end the name of a part."""
CALLER = re.compile(r"\b(?:client|user|browser|visitor|customer|mobile|phone|device|web app|mobile app)$")
"""The key of a box where requests start."""
EDGE = re.compile(r"\b(?:cdn|dns|gateway|load balancer|proxy|limiter)$")
"""The key of a part that requests meet first."""
GRAMMAR = re.compile(
    "an?|the|our|my|its|their|some|each|every|all|any|this|that|these|those|which|who|where|when|while|if|so|then|and"
    "|or|but|because|since|as|is|are|was|be|been|has|have|had|will|would|can|could|should|i|we|it|they|you|i'd|i'll"
    "|we'd|we'll|it's|here's|that's|there|to|from|of|in|into|on|onto|at|by|for|with|without|through|via|behind|between"
    "|before|after|over|against|like|also|not|no|just|only|first|finally|now|both|another|several|many|multiple|one"
    "|two|three|go|goes|looks|do|does|don't|let's|basically|directly|instead|too|using|plus|ok|okay|maybe|actually",
    re.I,
)
"""A word that is no part of a name."""


def key_of(name: str) -> str:
    """The same for every spelling of a name: "LB" and "load balancers", "API" and "API servers"."""
    words = [_singular(word) for word in re.findall(r"[^\s_-]+", name.casefold())]
    if len(words) > 1 and words[-1] in ("server", "service", "svc", "tier", "layer", "cluster", "pool", "fleet"):
        words = words[:-1] if words[:-1] not in (["user"], ["client"]) else [*words[:-1], "service"]
    key = " ".join(words)
    if key in _SHORT or key == "load balancer":
        return _SHORT.get(key, key)
    key = " ".join(word if word == "balancer" else _SHORT.get(word, word) for word in words)
    product, _, rest = key.partition(" ")
    return product if PRODUCTS.get(product) == rest else key


def is_kind_of(name: str, general: str) -> bool:
    """Whether `general` could refer to it, as "the cache" could to "link cache" and to "Redis"."""
    key, kind = key_of(name), key_of(general)
    return PRODUCTS.get(key) == kind or f" {name.casefold()}".endswith(f" {kind}") or key.endswith(f" {kind}")


def _singular(word: str) -> str:
    return word if word in PRODUCTS or len(word) < 3 or word.endswith("ss") else word.removesuffix("s")
