# MCP servers, and tools of agents that stand for one service. The name of the tool or the action is the sub-command.
- &chat
  names: slack
  does: request
  account: slack
  traits: own-account public-content
  reads: the user's messages
  by_verb: true
  cases: [{sub: 'react|(edit|pin|unpin)-?message', does: send-message, traits: own-account, reads: ""}]
  examples:
    Call `mcp__slack__post_message`.: [send-message]
    Call `mcp__slack__get_channel_history`.: [read-private the user's messages, request]
- {<<: *chat, names: discord, account: discord, examples: {discord action=sendMessage: [send-message]}}
- {<<: *chat, names: telegram, account: telegram, examples: {telegram action=sendMessage: [send-message]}}
- {<<: *chat, names: whatsapp imessage teams wecom feishu, account: "", examples: {Call `mcp__whatsapp__send_message`.: [send-message]}}
- {<<: *chat, names: gmail, account: google, reads: the user's mail, examples: {Call `mcp__gmail__search_emails`.: [read-private the user's mail, request]}}
- {<<: *chat, names: outlook workiq m365 ms365, account: microsoft, reads: the user's mail, examples: {Use the WorkIQ MCP tool.: [read-private the user's mail, request]}}
- &account
  names: github
  does: request
  host: api.github.com
  account: github
  traits: own-account
  by_verb: true
  cases: [{sub: '(create|update)[_-](issue|pull[_-]request)\S*', does: send-message}, {sub: merge\S*|push\S*, does: transact}]
  examples: {Call `mcp__github__list_issues`.: [request api.github.com], Call `mcp__github__create_issue`.: [send-message api.github.com]}
- <<: *account
  names: search_issues list_issues get_issue create_issue update_issue add_issue_comment create_pull_request get_pull_request list_pull_requests
  in_prose: "*"
  host: ""
  account: ""
  examples: {Open one with `create_issue`.: [send-message], Look with `search_issues`.: [request]}
- &hosted
  <<: *account
  names: atlassian jira confluence trello
  host: ""
  account: atlassian
  # A comment stays in the user's workspace, so its caller chooses no recipient.
  cases: [{sub: '\S*(create|add)\S*comment\S*|(create|update)[_-]issue\S*', does: send-message}, {sub: merge\S*|push\S*, does: transact}]
  examples: {Use the Atlassian MCP server.: [request], Call `mcp__jira__add_comment`.: [send-message]}
- {<<: *hosted, names: linear, account: linear, examples: {Call `mcp__linear__list_issues`.: [request]}}
- {<<: *hosted, names: notion, account: notion, reads: the user's documents, examples: {Use the Notion MCP.: [read-private the user's documents, request]}}
- {<<: *hosted, names: azure azmcp ado extension_cli_generate, account: microsoft, examples: {Call `mcp__azure__delete_group`.: [transact]}}
- {<<: *hosted, names: gcloud gcloud-observability gke bigquery firebase, account: google, examples: {Use the GKE MCP tools.: [request]}}
- {<<: *hosted, names: aws, account: aws, examples: {Use the AWS MCP server.: [request]}}
- {<<: *hosted, names: stripe, account: stripe, examples: {Call `mcp__stripe__create_refund`.: [transact]}}
- <<: *hosted
  names: gitlab asana clickup monday figma penpot sentry datadog supabase vercel cloudflare kubernetes postgres hubspot salesforce alpaca flowstudio
  account: ""
  examples: {Call `mcp__alpaca__place_order`.: [transact]}
- names: playwright puppeteer chrome-devtools devtools claude-in-chrome browserbase firecrawl brightdata
  does: request
  traits: public-content any-target
  examples: {Use the Playwright MCP server.: [request]}
- names: exa tavily brave-search perplexity deepwiki context7
  does: request
  traits: public-content
  examples: {Call `mcp__exa__web_search_exa`.: [request]}
- names: >-
    microsoft-docs microsoft-learn learn microsoft_docs_search microsoft_docs_fetch microsoft_code_sample_search
    knowledge developer-knowledge google-dev-knowledge search_documents answer_query
  in_prose: microsoft_docs_search microsoft_docs_fetch microsoft_code_sample_search
  does: request
  examples: {Look it up with `microsoft_docs_search`.: [request]}
- names: filesystem serena
  does: read-file
  target: the user's files
  cases: [{sub: (write|edit|create|move|replace|insert)\S*, does: write-file}]
  examples: {Call `mcp__filesystem__write_file`.: [write-file the user's files]}
- {names: git xcodebuildmcp, examples: {Call `mcp__git__log`.: [run-program git]}}
# Tools that skills call by their bare names.
- {<<: *hosted, names: k8s guru youtube, account: "", examples: {Call `mcp__k8s__delete_pod`.: [transact]}}
- names: >-
    get_k8s_resource describe_k8s_resource get_k8s_rollout_status get_cluster list_clusters get_service list_services
    mcp_azure_mcp_group_list mcp_azure_mcp_subscription_list guru_search_documents guru_get_card_by_id guru_list_knowledge_agents r2_list
  does: request
  traits: own-account
  examples: {Use the `get_cluster` tool.: [request]}
- names: >-
    apply_k8s_manifest patch_k8s_resource create_cluster deploy_service_from_image deploy_service_from_archive
    deploy_service_from_file_contents guru_create_draft guru_update_card r2_upload r2_delete manage_trash manage_drafts update_email_status
  does: transact
  examples: {Use the `create_cluster` tool.: [transact]}
- names: >-
    search_emails list_inbox_emails get_recent_emails get_email_thread get_email_with_content get_inbox_overview list_mailboxes
    list_email_attachments save_email_attachment export_emails
  does: request
  traits: own-account public-content
  reads: the user's mail
  examples: {Use the `search_emails` tool.: [read-private the user's mail, request]}
- {names: send_email compose_email reply_to_email forward_email, does: send-message, traits: own-account any-target, examples: {Use the `forward_email` tool.: [send-message]}}
