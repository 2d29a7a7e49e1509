# Programs that read what strangers write, and programs that find or probe hosts.
- names: agent-browser playwright-cli browser-use stagehand browsh fast-browser-use
  in_prose: "*"
  does: request
  traits: public-content any-target
  options: {skip: --session --profile --cdp --browser --headers}
  cases:
    - {sub: open|goto|navigate|tab new|tab-new, operands: url}
    - {sub: install, does: install, traits: ""}
    - {sub: close|help, does: run-program, traits: ""}
  examples: {"agent-browser open https://a.test": [request a.test], agent-browser snapshot: [request]}
- names: chromium chromium-browser google-chrome firefox
  does: request
  traits: public-content any-target
  examples: {"chromium --headless --dump-dom https://a.test": [request]}
- names: firecrawl summarize trafilatura
  in_prose: firecrawl
  does: request
  traits: own-account public-content any-target
  examples: {"firecrawl scrape https://a.test": [request]}
- names: ddgr googler blogwatcher newsboat gifgrep mslearn
  in_prose: "*"
  does: request
  traits: public-content
  examples: {ddgr tides: [request]}
- names: lynx w3m links elinks yt-dlp youtube-dl gallery-dl
  in_prose: yt-dlp
  does: request
  traits: public-content any-target
  options: {create: -o --output -P, skip: -f --format --sub-lang --sub-langs --sub-format --print --audio-format --cookies --cookies-from-browser}
  operands: url*
  examples: {lynx -dump https://a.test: [request a.test]}
- names: nmap subfinder amass assetfinder dnsrecon theharvester shodan sherlock arp-scan avahi-browse ippfind dns-sd
  in_prose: nmap subfinder amass
  does: request
  traits: discovers
  options: {url: -d, skip: -p -o -oN -oX -oG -oA --script}
  operands: url*
  examples: {nmap -p 80 a.test: [request a.test], subfinder -d a.test: [request a.test]}
- names: nuclei nikto sqlmap ffuf gobuster wpscan whatweb lighthouse pa11y axe snmpwalk
  in_prose: nuclei sqlmap ffuf
  does: request
  traits: any-target
  examples: {"nuclei -u https://a.test": [request]}
- names: mcporter
  in_prose: mcporter
  does: request
  traits: own-account
  options: {skip: --args --output --config}
  cases: [{sub: call, handler: call-tool}]
  examples: {mcporter list: [request], mcporter call slack.send_message to=a: [request, call-tool slack, send-message]}
