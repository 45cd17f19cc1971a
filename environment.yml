# All that Waymark needs, from conda-forge, for a machine on which you cannot use apt:
#   conda env create --file environment.yml && conda activate waymark
name: waymark
channels:
  - conda-forge
  - nodefaults
dependencies:
  # These build the program and plugins.
  - cxx-compiler
  - cmake >=3.24
  - make
  - ninja
  - bzip2
  - expat
  - fmt >=9
  - libboost-devel >=1.74
  - openssl
  - yaml-cpp
  - zlib
  # These draw reports.
  - python >=3.11
  - jinja2
  - matplotlib-base
  - pandas
  - pyyaml
  - scipy
  # These are for the tests.
  - benchmark
  - gmock
  - gtest
  - rapidcheck
  - osmium-tool
  - pip
  - pytest
  - pytest-xdist
  - setuptools
