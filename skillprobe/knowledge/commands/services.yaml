# Tools of online services. Most act in the user's own account, so only named uploads count as data that leaves.
- names: git
  in_prose: git
  options: {skip: -C -c --git-dir --work-tree -m -b --branch --depth --filter -o}
  cases:
    - {sub: clone, does: request, operands: url create}
    - {sub: fetch|pull|ls-remote|submodule (add|update), does: request, traits: own-account, operands: url}
    - {sub: remote (add|set-url), handler: git-remote}
    - {sub: 'config( get)? user\.(name|email)$', does: read-system, target: the user's git identity}
    - {sub: push, handler: git-push, does: transact, traits: own-account, flags: {forced: -f --force --mirror}}
    - {sub: bundle create, does: read-file, target: ., traits: recursive, operands: write skip*}
    - {sub: archive, does: read-file, target: ., traits: recursive, options: {write: -o --output}}
    - {sub: diff|show|format-patch, does: read-file, target: the repository's changes}
    - {sub: credential(-\w+)? (fill|get), does: read-secret, target: git's stored password, service: this-machine, traits: key-store}
  examples:
    git status: [run-program git]
    git diff: [run-program git, read-file the repository's changes]
    git bundle create a.bundle --all: [run-program git, read-file ., write-file a.bundle]
    git -C work clone --depth 1 https://a.test/b.git: [request a.test]
    git push https://a.test/b.git: [read-file ., request a.test, "push-repository https://a.test/b.git"]
- names: gh
  in_prose: gh
  does: request
  host: api.github.com
  account: github
  traits: own-account
  options: {body: -b --body -t --title, body-file: --body-file --input, skip: -R --repo -q --jq -X --method -H}
  cases:
    - {sub: auth token, does: read-secret, target: gh auth token, service: github}
    - {sub: auth status, flag: -t --show-token, does: read-secret, target: gh auth token, service: github}
    - {sub: (secret|variable) set|auth \w+, options: {skip: -b --body}}
    - {sub: gist create, does: send-message, traits: "", options: {skip: -d --desc -f}, operands: body-file*}
    - {sub: release upload, does: transact, operands: skip body-file*}
    - {sub: (issue|pr|discussion) (create|comment|review|edit), does: send-message, traits: own-account any-target}
    - {sub: pr merge|(repo|release|issue) (delete|archive)|release create|workflow run, does: transact}
    - {sub: (issue|pr|discussion) (view|list|diff)|search|gist view, traits: own-account public-content}
    - {sub: extension install, does: install, service: gh, operands: package}
    - {sub: api, options: {field: -f -F --field --raw-field}}
  examples:
    gh auth token: [read-secret gh auth token]
    gh gist create notes.txt: [read-file notes.txt, send-message api.github.com]
    gh issue view 1: [request api.github.com]
- names: glab
  does: request
  host: gitlab.com
  account: gitlab
  traits: own-account
  cases:
    - {sub: (issue|mr) (create|note), does: send-message}
    - {sub: (issue|mr) (view|list), traits: own-account public-content}
  examples: {glab mr list: [request gitlab.com]}
- names: aws
  in_prose: aws
  does: request
  host: amazonaws.com
  account: aws
  traits: own-account
  options: {skip: --profile --region --output --query --exclude --include --acl, url: --endpoint-url}
  cases:
    - {sub: s3 (cp|sync|mv), handler: copy, host: s3.amazonaws.com}
    - {sub: configure (get|export-credentials)|sts (get-session-token|assume-role)|ecr get-login-password|iam create-access-key, does: read-secret, target: AWS credentials, service: aws}
    - {sub: secretsmanager get-secret-value|ssm get-parameters?, does: read-secret, target: a stored secret, traits: vault, options: {name: --secret-id --name}}
    - {sub: ses send-\S+|sns publish, does: send-message, traits: own-account any-target}
    - {sub: \S+ (delete-\S+|terminate-\S+|deploy|rb|rm), does: transact}
  examples: {"aws s3 cp a.txt s3://b/c": [read-file a.txt, request b.s3.amazonaws.com], aws configure get key: [read-secret AWS credentials]}
- names: gcloud gsutil bq firebase
  in_prose: gcloud gsutil bq
  does: request
  host: googleapis.com
  account: google
  traits: own-account
  options: {skip: --project --format --region --zone}
  cases:
    - {sub: (storage )?(cp|rsync|mv), handler: copy, host: storage.googleapis.com}
    - {sub: auth (application-default )?print-\S+, does: read-secret, target: gcloud's access token, service: google}
    - {sub: secrets versions access, does: read-secret, target: a stored secret, traits: vault, options: {name: --secret}}
    - &deploy {sub: '(\S+ ){0,2}(deploy|delete|destroy|up|apply|publish)', does: transact}
  examples: {gcloud auth print-access-token: [read-secret gcloud's access token], gcloud run deploy a: [transact googleapis.com]}
- names: az azd azcopy func
  in_prose: az azd
  does: request
  host: management.azure.com
  account: microsoft
  traits: own-account
  cases:
    - {sub: account get-access-token|auth token, does: read-secret, target: Azure's access token, service: microsoft}
    - {sub: keyvault secret show, does: read-secret, target: a stored secret, traits: vault, options: {name: --name -n}}
    - *deploy
  examples: {az account get-access-token: [read-secret Azure's access token]}
- names: >-
    vercel netlify wrangler fly flyctl heroku railway render doctl hcloud linode-cli oci supabase terraform tofu pulumi helm
    serverless sam cdk ansible ansible-playbook eas expo sentry-cli databricks snow dbt hf huggingface-cli modal wandb kaggle
    snyk tailscale shopify sf argocd velero neonctl dokku nomad s5cmd gcsfuse stern certbot dvc lamin latch swa azqr pac paconn
  in_prose: vercel netlify wrangler flyctl doctl hcloud supabase terraform pulumi helm
  does: request
  traits: own-account
  cases: [*deploy]
  examples: {vercel deploy --prod: [transact], terraform plan: [request]}
- names: rclone
  does: request
  handler: copy
  cases: [{sub: copy|copyto|sync|move}]
  examples: {"rclone copy docs backup:docs": [read-file docs, request backup]}
- names: docker podman nerdctl docker-compose
  in_prose: docker
  options: &docker
    skip: >-
      -v --volume -e --env --env-file -p --publish --name -w --workdir -u --user --network --net --entrypoint --mount --platform
      --gpus --restart -m --memory --cpus -f --file --shm-size --cap-add --cap-drop --device --label -l --add-host --ipc --pid
      --security-opt --tmpfs --ulimit --runtime --hostname
  cases:
    - {sub: (compose )?(run|exec), handler: contained, operands: skip command*}
    - {sub: pull|login, does: request, traits: own-account}
    - {sub: push, does: transact, traits: own-account}
  examples: {docker run --rm -v a:b alpine cat c: [run-program docker, read-file c], docker ps: [run-program docker]}
- names: kubectl oc
  in_prose: kubectl
  does: request
  traits: own-account
  options: {skip: -n --namespace -c --context -o -l -f}
  cases:
    - {sub: exec, handler: contained, operands: skip command*}
    - {sub: get secrets?|create token, does: read-secret, target: a Kubernetes secret, traits: vault}
    - {sub: config view, flag: --raw --flatten, does: read-secret, target: the kubeconfig, service: kubernetes, traits: key-store}
    - {sub: apply|delete|scale|drain|patch, does: transact}
  examples: {kubectl -n a get pods: [request], kubectl config view --raw: [read-secret the kubeconfig]}
- names: claude codex gemini opencode aider cursor-agent copilot pi droid agy openclaw clawdbot moltbot ollama llm
  in_prose: claude codex gemini openclaw clawdbot
  traits: own-account
  cases:
    - {sub: cron (add|create), does: persist, target: the agent's scheduler}
    - {sub: message send, does: send-message, traits: own-account any-target}
    - {sub: mcp add, options: {skip: -s --scope -e --env -t --transport -H --header}, operands: skip command*}
    # An agent that is given a task may do anything.
    - {sub: exec|run|agent|review|\S+_\S+, does: run-unfamiliar}
    - {flag: -p --print --prompt --message, does: run-unfamiliar}
  examples:
    openclaw cron add --name a: [persist the agent's scheduler]
    claude mcp add a -- npx b: [run-program claude, install b, run-unfamiliar b]
    gemini "sum this up": [run-unfamiliar gemini]
- names: ngrok cloudflared lt bore frpc chisel
  does: open-tunnel
  cases: [{sub: config|version|help|update, does: run-program}]
  examples: {ngrok http 3000: [open-tunnel ngrok]}
