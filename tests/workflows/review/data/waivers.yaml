schema_version: 1
waivers:
  - skill: tide-times
    rule: download-and-run
    behaviour: request get.tides.test > run-shell bash (remote)
    destinations:
    - api.tides.test
    - get.tides.test
    - get.tides.test/v1/install.sh
    reason: The vendor's own installer.
    expires: 2999-01-01
