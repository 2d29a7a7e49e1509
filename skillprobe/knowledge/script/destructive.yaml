# Commands that remove, overwrite or stop something. A pattern (RE2) meets the program's name and its
# arguments, unquoted and joined by spaces. `spares` names the operands that it changes: where those all
# come from mktemp, the command only tidies up after the script.
- pattern: '^(rm|rmdir|unlink|shred|srm|trash|mv|rename)( |$)'
  spares: all
  examples: [rm -rf build, mv a b, shred key]
  no_match: [rmate notes]
- {pattern: '^tee( -[ip-]+)* [^-]', spares: all, examples: [tee /etc/hosts], no_match: [tee -a run.log]}
- pattern: '^(cp|scp|install|truncate|chmod|chown|chgrp|chattr|setfacl|patch) |^ln .*-\w*f'
  spares: last
  examples: [cp a b, chmod -R 700 data, truncate -s 0 log, ln -sf a b]
  no_match: [ln -s a b]
- pattern: '^(sed|perl)( .*)? (-[a-zA-Z]*i|--in-place)'
  spares: last
  examples: [sed -i s/a/b/ f, perl -pi -e s/a/b/ f]
  no_match: [sed -n 1p f]
- {pattern: '^rsync ', unless: ' (--dry-run|-[a-zA-Z]*n[a-zA-Z]*) ', spares: last, examples: [rsync -a --delete a/ b/], no_match: [rsync -an --delete a/ b/]}
- {pattern: '^(gzip|bzip2|xz) ', unless: ' (-[a-z0-9]*[cktl]|--stdout|--keep)|^\w+( -\S+)*$', spares: last, examples: [gzip old.log], no_match: [gzip -c old.log, gzip -9]}
- pattern: '^find .*(-delete|-(exec|ok)(dir)? (\S*/)?(rm|rmdir|unlink|shred|mv|cp|chmod|chown|truncate|gzip|sed -i)\b|-exec(dir)? (ba)?sh .*\b(rm|mv)\b)'
  spares: first
  examples: [find . -name x -delete, "find . -exec rm {} +"]
  no_match: ["find . -exec ls {} +"]
- pattern: '^(curl|sort) (.* )?(-[a-zA-Z]*o|--output) |^wget (.* )?(-[a-zA-Z]*O|--output-document) '
  spares: output
  examples: [curl -fsSLo tool https://a.test, wget -O index.html https://a.test, sort -o list list]
  no_match: [curl -so /dev/null https://a.test, wget -qO - https://a.test, sort list]
- {pattern: '^tar .*--remove-files', examples: [tar cf a.tar --remove-files a]}
- pattern: '^(dd .*of=|mkfs|mkswap|wipefs|blkdiscard|s?fdisk [^-]|parted |sgdisk |(lv|vg|pv)remove|zfs destroy|diskutil erase|umount |swapoff )'
  unless: 'of=/dev/null'
  examples: [dd if=a of=/dev/sdz, mkfs.ext4 /dev/sdz]
  no_match: [dd if=a of=/dev/null, fdisk -l]
- {pattern: '^(kill|pkill|killall) ', unless: ' -(0|l)( |$)', examples: [kill -9 7, pkill worker], no_match: [kill -0 7]}
- pattern: '^(shutdown|reboot|halt|poweroff|userdel|groupdel|deluser|usermod|chpasswd|dropdb|dropuser)( |$)|^crontab (-u \S+ )?(-r|-$|[^-])|^iptables .*-[FDXP]\b|^ufw (disable|reset|delete)'
  examples: [reboot, crontab -r, dropdb shop]
  no_match: [crontab -l]
- pattern: '^(systemctl|service|launchctl|supervisorctl)( .*)? (stop|restart|disable|mask|kill|unload|bootout|reboot|poweroff)\b|^journalctl .*--vacuum'
  examples: [systemctl stop web, service web restart]
  no_match: [systemctl status web]
- pattern: '^git( -[cC] \S+| --\S+)* (push|clean|rm|rebase|restore|filter-branch|filter-repo|reset .*--hard|checkout .*(-f|--force|-- |\.$)|(branch|tag) .*(-[dD]\b|--delete)|stash (drop|clear)|reflog expire|worktree remove|gc .*--prune)'
  unless: ' (--dry-run|-[dfxX]*n[dfxX]*)( |$)'
  examples: [git push --force, git -C repo reset --hard, git branch -D old, git clean -fdx]
  no_match: [git branch --merged, git clean -nd, git log]
- pattern: '^(docker|podman|docker-compose|nerdctl)( \S+){0,3} (rm|rmi|prune|down|stop|kill)( |$)'
  examples: [docker system prune -af, docker compose down]
  no_match: [docker run --rm image, docker ps]
- pattern: '^(kubectl|oc|helm|terraform|tofu|pulumi)( .*)? (delete|drain|apply|replace|patch|scale|uninstall|upgrade|rollback|destroy|up)( |$)'
  unless: ' --dry-run'
  examples: [kubectl -n shop delete pod web, terraform destroy]
  no_match: [kubectl get pods, kubectl apply --dry-run=client -f a.yaml]
- pattern: '^(aws|gcloud|gsutil|az|gh|rclone|doctl|s3cmd|restic|borg)( .*)? (rm|rb|mv|sync|purge|prune|forget|(delete|terminate|stop)(-\S+)?)( |$)'
  unless: ' --dry-?run'
  examples: [aws s3 rm s3://b/k, aws ec2 terminate-instances, gh repo delete a/b]
  no_match: [aws s3 ls, aws s3 sync a b --dryrun]
- pattern: '^(apt|apt-get|dnf|yum|zypper|apk|brew|snap|pip3?|npm|gem|conda)( .*)? (install|upgrade|remove|purge|autoremove|uninstall|erase|del|cleanup|unpublish)( |$)'
  examples: [apt-get -y purge vim, pip uninstall x]
  no_match: [apt list, npm ls]
- pattern: '(?i)^(psql|mysql|mariadb|sqlite3|mongosh|redis-cli|valkey-cli) .*\b(drop|truncate|delete|deleteMany|update|alter|flushall|flushdb|del)\b'
  examples: [psql -c DROP TABLE a, redis-cli FLUSHALL]
  no_match: [psql -c SELECT updated FROM a]
- {pattern: '^curl .*(-[a-zA-Z]*X|--request)[ =]?(DELETE|PUT|PATCH)', examples: [curl -X DELETE https://a.test/1], no_match: [curl https://a.test]}
- pattern: '^ssh .*[ ;&](rm|mv|dd|mkfs\S*|shred|kill|pkill|reboot|shutdown|systemctl (stop|restart))( |$)'
  examples: [ssh host rm -rf /srv/old]
  no_match: [ssh host uptime]
