"""The ids of a page's elements, worked out once for all that prints them."""

from refgen.facts.anchors import page_anchors
from refgen.facts.memo import per_page

anchors = per_page(page_anchors)
