site_name: bayesdoc # Readers see `name` from docs/<lang>/strings/site.txt.
site_url: !ENV SITE_URL
repo_url: !ENV REPO_URL
edit_uri: edit/main/docs/

theme:
  name: material
  font: false

plugins:
  - bayesdoc:
      # To teach only some lessons and labs, name them. Links to the others become plain words.
      # lessons: [base-rates, medical-tests, odds]

# Material's usual list. Placeholders, answers and formulas come on top of it.
markdown_extensions:
  - abbr
  - admonition
  - attr_list
  - def_list
  - footnotes
  - md_in_html
  - sane_lists
  - tables
  - toc
  - pymdownx.betterem
  - pymdownx.caret
  - pymdownx.details
  - pymdownx.emoji:
      emoji_index: !!python/name:bayesdoc.source.icons.Index
      emoji_generator: !!python/name:bayesdoc.source.icons.to_svg
  - pymdownx.highlight
  - pymdownx.inlinehilite
  - pymdownx.keys
  - pymdownx.mark
  - pymdownx.smartsymbols:
      copyright: false # (c) and (r) are more often an exercise's part, or a variable.
      registered: false
  - pymdownx.superfences
  - pymdownx.tabbed:
      alternate_style: true
  - pymdownx.tasklist:
      custom_checkbox: true
  - pymdownx.tilde

# One order for every language. A group's title is its key in strings/site.txt, and pages in a
# `part_` group are numbered as lessons. A page that is not listed goes last.
nav:
  - index
  - part_turning:
      - conditional-probability
      - base-rates
      - updating-beliefs
      - bayes-theorem
  - part_evidence:
      - medical-tests
      - drug-test
      - odds
      - suitcase
      - spam-filter
  - part_estimating:
      - likelihood
      - priors-and-posteriors
      - least-squares
      - correlation
      - overfitting
  - part_comparing:
      - bayes-factor
      - evidence-of-absence
      - full-analysis
  - part_wild:
      - courtroom
      - weight-of-evidence
  - part_real:
      - unknown-total
      - counts
      - measurement
      - two-groups
  - part_acting:
      - decisions
      - calibration
  - part_bigger:
      - pooling
      - regression
      - sampling
      - model-checking
      - causes
  - labs:
      - labs/simulate-screening
      - labs/build-a-spam-filter
      - labs/fit-ceres
      - labs/ab-test
      - labs/write-a-sampler
      - labs/your-own-data
  - tools:
      - review
      - calculator
      - estimate-a-rate
      - compare-two-groups
      - summary
      - glossary
      - data-sets
  - project:
      - translating
      - translation-status
      - manual/teachers
      - manual/authors
      - manual/live
      - manual/labs
      - manual/reference
      - manual/architecture
      - manual/formats
      - manual/benchmark
