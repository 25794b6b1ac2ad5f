record_id: x
