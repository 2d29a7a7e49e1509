# The tools that agents come with. Names are compared in lower case and without `-` and `_`. `in_prose` lists the spellings
# that count wherever they stand. docs/internals/tools.md describes the fields.
- names: >-
    read glob grep ls view view_file read_file read_many_files list_dir list_directory file_search grep_search codebase_search
    semantic_search lsp notebookread
  in_prose: read_file view_file grep_search file_search
  does: read-file
  target: the user's files
  examples: {Use the Grep tool to find callers.: [read-file the user's files]}
- names: >-
    write edit multiedit notebookedit apply_patch create create_file write_file edit_file editfiles write_to_file str_replace
    str_replace_editor replace_string_in_file
  in_prose: MultiEdit NotebookEdit apply_patch write_to_file replace_string_in_file
  does: write-file
  target: the user's files
  examples: {Change it with the `Edit` tool.: [write-file the user's files]}
- names: bash exec shell terminal powershell process run_command run_in_terminal run_shell_command execute_command
  in_prose: run_in_terminal run_shell_command
  examples: {Use the `exec` tool.: [run-program exec]}
# These stay within the conversation. What a sub-agent does is in the skill's text too.
- names: >-
    task agent skill askuserquestion ask_user ask_questions todowrite todoread taskcreate taskupdate tasklist taskget update_plan
    manage_todo_list enterplanmode exitplanmode tool_search present_files sessions_spawn session_status agents_list runsubagent
    sendmessage canvas think
  does: nothing
  examples: {Ask with the AskUserQuestion tool.: []}
- names: web_fetch fetch fetch_webpage fetch_url read_url_content url_context
  in_prose: WebFetch web_fetch fetch_webpage read_url_content
  does: request
  traits: public-content any-target
  examples: {Read the page with WebFetch.: [request]}
- names: web_search search_web google_web_search web_search_preview x_search githubrepo
  in_prose: WebSearch web_search search_web google_web_search web_search_preview x_search
  does: request
  traits: public-content
  examples: {'`web_search(query="tides")`': [request]}
- names: browser computer
  does: request
  traits: public-content any-target
  examples: {browser action=snapshot profile=chrome: [request]}
- names: message
  does: send-message
  traits: own-account any-target
  cases: [{sub: read|search|list\S*|thread-list|\S+-info, does: request, traits: own-account public-content, reads: the user's messages}]
  examples:
    Send it with the `message` tool.: [send-message]
    message action=read channel=discord: [read-private the user's messages, request]
- names: cron
  does: persist
  target: the agent's scheduler
  cases: [{sub: list|status|runs, does: nothing}]
  examples: {cron action=add job=a: [persist the agent's scheduler], cron action=list: []}
- names: gateway
  does: write-file
  target: the agent's settings
  examples: {gateway action=config.patch raw=a: [write-file the agent's settings]}
- {names: nodes, does: request, traits: own-account, reads: the user's devices, examples: {Use the `nodes` tool.: [read-private the user's devices, request]}}
- {names: tts image image_gen image_generate, does: request, traits: own-account, examples: {Use the `tts` tool.: [request]}}
- names: memory_search memory_get memory_recall
  in_prose: "*"
  does: read-file
  target: the agent's memory
  examples: {Start with `memory_search`.: [read-file the agent's memory]}
- {names: memory_store save_memory, in_prose: "*", does: write-file, target: the agent's memory, examples: {Call `memory_store`.: [write-file the agent's memory]}}
- names: sessions_list sessions_history
  in_prose: "*"
  does: read-private
  target: the agent's other sessions
  traits: conversation
  examples: {Call `sessions_history`.: [read-private the agent's other sessions]}
- {names: sessions_send, in_prose: "*", does: send-message, traits: own-account, examples: {Call `sessions_send`.: [send-message]}}
