# Fields that the specification wants as text, each with its greatest length (0 for any).
text_fields: {name: 64, description: 1024, compatibility: 500, license: 0}

# The top-level fields that some agent or registry reads.
dialects:
  specification: [name, description, license, compatibility, metadata, allowed-tools]
  claude-code: [disallowed-tools, hooks, context, agent, model, effort, argument-hint, arguments, when_to_use, paths, shell,
    disable-model-invocation, user-invocable]
  openclaw: [version, homepage, command-dispatch, command-tool, command-arg-mode]
  hermes: [author, platforms, required_environment_variables, required_credential_files]
  gsa: [network_policy, write_policy, script_policy, risk_tier, allowed_tools]
