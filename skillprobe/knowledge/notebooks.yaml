# Languages of kernels, chunks and cell magics. A cell that runs in a language not listed here is a gap.
parsed: [python, javascript, typescript, ruby, go, bash, powershell, batch]
# Only general patterns cover these.
skimmed: [r, julia, perl, php, lua, java, kotlin, scala, groovy, csharp, rust, swift, c, elixir]
aliases: {py: python, python2: python, python3: python, pypy: python, js: javascript, node: javascript, ojs: javascript,
  ts: typescript, deno: typescript, sh: bash, zsh: bash, shell: bash, sx: bash, system: bash, "!": bash, pwsh: powershell,
  cmd: batch, ir: r, rscript: r, "c#": csharp, "c++": c, cpp: c, rcpp: c, md: markdown, raw: markdown, svg: html,
  sql: data, bigquery: data, sparksql: data, kql: data, latex: data, tikz: data, mermaid: data, dot: data, css: data,
  stan: data, json: data, yaml: data, configure: data, asis: data, verbatim: data}

# IPython's magics. One that is not listed is taken as a shell command, as `%pip` and `%cat` are.
# These run the Python that follows them.
wrapping: [time, timeit, prun, debug, capture, memit, lprun, px, pyspark, spark]
# These run the shell command that follows them.
shell: [sx, system, sc]
# These change only the session.
idle: [matplotlib, pylab, config, load_ext, reload_ext, autoreload, aimport, who, whos, who_ls, lsmagic, magic, reset,
  precision, xmode, pdb, pinfo, pinfo2, pdoc, psource, history, store, autosave, gui, colors, sql, tensorboard, watermark]
