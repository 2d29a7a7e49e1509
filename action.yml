name: SkillProbe
description: Audits AI agent skills and reports the findings as SARIF and in the job summary.
branding:
  icon: shield
  color: green
inputs:
  targets:
    description: What to audit, one target a line.
    default: .
  fail-on:
    description: Fail from this verdict up (rejected, conditional or never).
    default: rejected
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
    description: Whether to send the report to code scanning. The job needs the security-events write permission.
    default: "false"
outputs:
  verdict:
    description: approved, conditional or rejected.
    value: ${{ steps.audit.outputs.verdict }}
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
        TARGETS: ${{ inputs.targets }}
        FAIL_ON: ${{ inputs.fail-on }}
        MODEL: ${{ inputs.model }}
        WAIVERS: ${{ inputs.waivers }}
        SARIF_FILE: ${{ inputs.sarif-file }}
      run: |
        bin="$RUNNER_TEMP/skillprobe/bin"
        arguments=(--fail-on "$FAIL_ON")
        if [[ -n "$MODEL" ]]; then arguments+=(--model "$MODEL"); fi
        if [[ -n "$WAIVERS" ]]; then arguments+=(--waivers "$WAIVERS"); fi
        arguments+=(--)
        while read -r target; do
          if [[ -n "$target" ]]; then arguments+=("$target"); fi
        done <<<"$TARGETS"
        status=0
        "$bin/skillprobe" audit --format json -o "$RUNNER_TEMP/skillprobe.json" "${arguments[@]}" || status=$?
        if ((status == 2)); then exit 2; fi
        echo "status=$status" >>"$GITHUB_OUTPUT"
        "$bin/python" -I - <<'PYTHON'
        import os
        from pathlib import Path
        from skillprobe.model.report import Report
        from skillprobe.report.formats import markdown, sarif

        report = Report.model_validate_json(Path(os.environ["RUNNER_TEMP"], "skillprobe.json").read_bytes())
        Path(os.environ["SARIF_FILE"]).write_text(sarif.render(report), encoding="utf-8")
        with open(os.environ["GITHUB_STEP_SUMMARY"], "a", encoding="utf-8") as summary:
            summary.write(markdown.render(report))
        with open(os.environ["GITHUB_OUTPUT"], "a", encoding="utf-8") as outputs:
            print(f"verdict={report.verdict}", file=outputs)
        PYTHON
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
      run: |
        echo "SkillProbe: $VERDICT. The job summary has the findings."
        exit "$STATUS"
