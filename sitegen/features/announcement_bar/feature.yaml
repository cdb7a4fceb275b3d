title: an announcement bar
description: A line of news above the header.
