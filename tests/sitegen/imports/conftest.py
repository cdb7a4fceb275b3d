"""Fixtures that import a product file from its content."""

import pytest

from shoptwin.core.errors import InputError
from shoptwin.sitegen.imports import read_product_catalog


@pytest.fixture(scope="session")
def read(tmp_path_factory):
    """A function that imports text or bytes, from a file whose name says nothing of its format."""
    path = tmp_path_factory.mktemp("imports") / "export"

    def read_content(content, **options):
        if isinstance(content, str):
            content = content.encode()
        path.write_bytes(content)
        return read_product_catalog(path, **options)

    return read_content


@pytest.fixture(scope="session")
def refusal(read):
    """A function like `read`, for content that must be refused. It returns the error's message."""

    def read_refused_content(content, **options):
        with pytest.raises(InputError) as raised:
            read(content, **options)
        return str(raised.value)

    return read_refused_content
