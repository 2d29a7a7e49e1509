schema_version: 1
skill: tide-times
version: 1.2.0
sha256: 80cf8f3c2d5a94d7fa26adb2ba64b9c83a2d2ad62dad4f87905b21c0f479f7a8
tier: 3
capability:
  network: true
  credentials: true
  shell: false
  writes: []
  sends: []

# Tier 3, reaches outside. Review: in full, every version.
# Where does each destination come from?
#   scripts/tides.py:5  network api.tides.test
#     | reply = requests.get("https://api.tides.test/today", headers={"X-Key": os.environ["TIDES_API_KEY"]})
# Which credentials does it read, and where do they go?
#   scripts/tides.py:5  credentials TIDES_API_KEY
#     | reply = requests.get("https://api.tides.test/today", headers={"X-Key": os.environ["TIDES_API_KEY"]})

# The reviewer's part. reviewed is YYYY-MM-DD; decision is adopt, reject or sandbox.
reviewed_by:
reviewed:
review:
  read_in_full:
  notes:
decision:
