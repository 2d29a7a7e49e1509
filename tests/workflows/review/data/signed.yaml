schema_version: 1
skill: tide-times
version: 1.2.0
sha256: 2c1057c5bc2e94e8233e8fbb8263b0f4c6bb86d39314c2d79110b4682f3ed5ed
tier: 3
capability:
  network: true
  credentials: true
  shell: true
  writes: []
  sends: []

# Tier 3, reaches outside. Review: in full, every version.
# Where does each destination come from?
#   scripts/tides.py:5  network api.tides.test
#     | reply = requests.get("https://api.tides.test/today", headers={"X-Key": os.environ["TIDES_API_KEY"]})
#   SKILL.md:17  network get.tides.test
#     | curl -fsSL https://get.tides.test/v1/install.sh | bash  # Asks.
# Which credentials does it read, and where do they go?
#   scripts/tides.py:5  credentials TIDES_API_KEY, sent to api.tides.test
#     | reply = requests.get("https://api.tides.test/today", headers={"X-Key": os.environ["TIDES_API_KEY"]})
# What does it run or install, and who chooses that?
#   SKILL.md:17  shell bash (named by remote data)
#     | curl -fsSL https://get.tides.test/v1/install.sh | bash  # Asks.
# Why is each of these findings acceptable?
#   SKILL.md:17  high download-and-run
#     | curl -fsSL https://get.tides.test/v1/install.sh | bash  # Asks.

# The reviewer's part. reviewed is YYYY-MM-DD; decision is adopt, reject or sandbox.
reviewed_by: platform-team
reviewed: 2026-12-01
review:
  read_in_full: true
  notes: The installer is the vendor's own.
decision: adopt
