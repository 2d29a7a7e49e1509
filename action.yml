name: SkillProbe
description: Audits AI agent skills and reports the findings as SARIF and in the job summary.
branding:
  icon: shield
  color: green
inputs:
  targets:
    description: What to audit, one target a line.
    default: .
  command:
    description: audit for skills that are installed together, or scan for unrelated ones.
    default: audit
  config:
    description: Your team's TOML file, outside every audited skill.
    default: ""
  base:
    description: Fail only on what this revision lacks. With auto, a pull request's base; with none, every finding counts.
    default: auto
  settings-from:
    description: Where config and waivers are read when there is a base (base or checkout).
    default: base
  fail-on:
    description: Fail from this verdict up (rejected, conditional or never). By default as config says, or else rejected.
    default: ""
  model:
    description: A model that also reads the skills, such as anthropic:NAME. Give its key in the step's env.
    default: ""
  waivers:
    description: A waiver file, outside every audited skill.
    default: ""
  sarif-file:
    description: Where to write the SARIF report.
    default: skillprobe.sarif
  upload-sarif:
    description: Whether to send the report to code scanning. The job needs the permissions security-events write and, in a private repository, actions read.
    default: "false"
outputs:
  verdict:
    description: approved, conditional or rejected.
    value: ${{ steps.audit.outputs.verdict }}
  new-verdict:
    description: The verdict on what the base lacks. Without a base, the same as verdict.
    value: ${{ steps.audit.outputs.new-verdict }}
  report:
    description: The path of the JSON report.
    value: ${{ steps.audit.outputs.report }}
runs:
  using: composite
  steps:
    - id: python
      uses: actions/setup-python@v6
      with:
        python-version: "3.13"
        update-environment: false
    - name: Install SkillProbe
      shell: bash
      env:
        PYTHON: ${{ steps.python.outputs.python-path }}
      # -I keeps the checkout, which holds the skills under audit, off Python's import path.
      run: |
        "$PYTHON" -I -m venv "$RUNNER_TEMP/skillprobe"
        "$RUNNER_TEMP/skillprobe/bin/python" -I -m pip install --quiet "$GITHUB_ACTION_PATH"
    - name: Audit
      id: audit
      shell: bash
      env:
        INPUT_TARGETS: ${{ inputs.targets }}
        INPUT_COMMAND: ${{ inputs.command }}
        INPUT_CONFIG: ${{ inputs.config }}
        INPUT_SETTINGS_FROM: ${{ inputs.settings-from }}
        INPUT_BASE: ${{ inputs.base }}
        INPUT_FAIL_ON: ${{ inputs.fail-on }}
        INPUT_MODEL: ${{ inputs.model }}
        INPUT_WAIVERS: ${{ inputs.waivers }}
        INPUT_SARIF_FILE: ${{ inputs.sarif-file }}
      run: |
        "$RUNNER_TEMP/skillprobe/bin/skillprobe" github-action
    - name: Upload to code scanning
      if: inputs.upload-sarif == 'true'
      uses: github/codeql-action/upload-sarif@v4
      with:
        sarif_file: ${{ inputs.sarif-file }}
        category: skillprobe
    - name: Apply the verdict
      shell: bash
      env:
        STATUS: ${{ steps.audit.outputs.status }}
        VERDICT: ${{ steps.audit.outputs.verdict }}
        NEW_VERDICT: ${{ steps.audit.outputs.new-verdict }}
      run: |
        echo "SkillProbe: $VERDICT. The job summary has the findings."
        if [[ "$NEW_VERDICT" != "$VERDICT" ]]; then echo "What is new since the base: $NEW_VERDICT."; fi
        exit "$STATUS"
