title: a chat bubble
description: A chat window that answers questions by keyword.
