congress:
  target: home
  outputs:
    home:
      type: duckdb
      path: warehouse.duckdb
      threads: 2
      config_options:
        autoinstall_known_extensions: false
      settings:
        memory_limit: 2GB
        preserve_insertion_order: false
