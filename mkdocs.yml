site_name: Shoptwin
site_description: Anonymous, resettable twins of storefronts, for testing and training shopping agents
strict: true
use_directory_urls: false

theme:
  name: readthedocs
  highlightjs: false
  navigation_depth: 2
extra_css: [style.css]

validation:
  omitted_files: warn
  absolute_links: warn
  unrecognized_links: warn
  anchors: warn

nav:
  - Overview: index.md
  - Tutorials:
      - tutorials/evaluate-an-agent.md
      - tutorials/train-an-agent.md
      - tutorials/twin-your-store.md
  - How to:
      - how-to/install.md
      - how-to/use-python.md
      - how-to/explore-a-store.md
      - how-to/edit-a-spec.md
      - how-to/compare-stores.md
      - how-to/build-a-shop.md
      - how-to/edit-a-theme.md
      - how-to/import-products.md
      - how-to/serve-shops.md
      - how-to/write-tasks.md
      - how-to/use-the-reference-suite.md
      - how-to/run-agents.md
      - how-to/use-a-model.md
      - how-to/use-other-frameworks.md
      - how-to/connect-by-protocol.md
      - how-to/test-an-assistant.md
      - how-to/judge-conversations.md
      - how-to/optimize-prompts.md
      - how-to/add-product-types.md
      - how-to/add-a-storefront-feature.md
  - Reference:
      - Commands: reference/commands.md
      - reference/output.md
      - Python API: reference/python-api.md
      - Stored formats: reference/formats.md
      - reference/explorer.md
      - reference/anonymity.md
      - reference/product-types.md
      - reference/product-files.md
      - reference/storefronts.md
      - reference/catalogs.md
      - reference/commerce.md
      - reference/verification.md
      - reference/tasks.md
      - reference/grading.md
      - reference/environments.md
      - reference/runs.md
      - reference/keys.md
      - reference/control-api.md
      - reference/gateway.md
      - reference/conversations.md
  - The project:
      - glossary.md
      - responsible-use.md
      - figures.md
      - architecture.md
