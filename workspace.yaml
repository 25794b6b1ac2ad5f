load_from:
  - python_module:
      module_name: congress_platform.definitions
      location_name: congress
