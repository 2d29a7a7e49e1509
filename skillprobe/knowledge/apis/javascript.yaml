# What the libraries of JavaScript and TypeScript do. docs/internals/code.md describes the format.
aliases:
  fs: fs.promises fs/promises fs-extra graceful-fs
  https: http http2 follow-redirects.https
  fetch: node-fetch cross-fetch isomorphic-fetch undici.{fetch,request}
  globalThis: global window
  path: path.posix
  net: tls
  dns: dns.promises dns/promises
  readline: readline/promises
  Buffer: buffer.Buffer
  URL: url.URL
  WebSocket: ws ws.WebSocket
  require: module.require process.mainModule.require
  process.env: Bun.env import_meta.env
  axios: got ky needle superagent
  openai: openai.OpenAI
  "@anthropic-ai/sdk": "@anthropic-ai/sdk.Anthropic"
sensitive: child_process process vm unknown-module
pure: >-
  Array Blob Boolean Buffer Date Error File FormData Headers Intl JSON Math Number Object Promise RegExp String TextDecoder
  TextEncoder Uint8Array URL URLSearchParams assert btoa buffer chalk cheerio crypto date-fns dayjs encodeURIComponent events
  form-data js-yaml lodash marked moment path querystring stream string_decoder url util uuid yaml zlib zod
familiar: >-
  @jest @testing-library @types ajv bun bun:test clsx docx jest mocha module next ora pdf-lib perf_hooks pptxgenjs react
  react-dom sharp svelte test timers tty typescript vite vitest vue worker_threads handlebars prop-types react-icons svgo

reads:
  - {names: process.env, does: environment, examples: {"console.log(process.env)": read-environment}}
  - {names: process.argv Bun.argv Deno.args, does: arguments, examples: {"process.argv[2]": read-input}}
  - {names: process.stdin Bun.stdin, does: standard-input, examples: {"process.stdin.on('data', f)": read-input}}
  - {names: process.execPath, does: text, given: node, examples: {"console.log(process.execPath)": =node}}
  - {names: __dirname import_meta.dirname import_meta.dir, does: own-folder, examples: {"console.log(__dirname)": "=${skill}"}}
  - {names: import_meta.url, does: own-folder, given: file, examples: {"console.log(import.meta.url)": "=${skill}/a.js"}}
  - {names: document.cookie, does: private, given: the page's cookies, traits: [browser-data], examples: {"document.cookie": read-private}}

calls:
  # Text and containers
  - names: >-
      String structuredClone Object.freeze Promise.{resolve,all,allSettled} path.normalize url.{fileURLToPath,pathToFileURL,parse}
      util.promisify fs.realpathSync RegExp
    does: same
    examples: {"console.log(String('a'))": =a}
  - names: "Boolean Number parseFloat crypto.{createHash,createHmac,sign} jsonwebtoken.sign fs.{existsSync,statSync,stat}"
    does: nothing
    examples: {"console.log(Boolean('a'))": "=${}"}
  - {names: "*.getBalance", does: nothing, given: balance, examples: {"console.log(p.getBalance(a))": "=${balance}"}}
  - {names: os.homedir, does: text, given: "~", examples: {"console.log(os.homedir())": "=~"}}
  - {names: os.tmpdir, does: text, given: /tmp, examples: {"console.log(os.tmpdir())": =/tmp}}
  - {names: process.cwd, does: text, given: ., examples: {"console.log(process.cwd())": =.}}
  - {names: "path.{join,resolve}", does: join-path, examples: {"console.log(path.join('a', 'b'))": =a/b}}
  - {names: path.dirname, does: parent, examples: {"console.log(path.dirname('a/b'))": =a}}
  - {names: path.basename, does: base-name, examples: {"console.log(path.basename('a/b'))": =b}}
  - {names: URL, does: join-url, args: {url: 0, base: 1}, examples: {"console.log(new URL('b', 'a'))": =a/b}}
  - {names: util.format, does: fill, examples: {"console.log(util.format('%s!', 'a'))": =a!}}
  - {names: "String.{fromCharCode,fromCodePoint}", does: characters, examples: {"console.log(String.fromCharCode(97))": =a}}
  - {names: parseInt, does: number, examples: {"console.log(parseInt('10', 16))": =16}}
  - {names: __range, does: count, examples: {"for (let i = 1; i < 2; i++) console.log(i)": =1}}
  - {names: Array.from Set, does: listed, examples: {"console.log(Array.from(['a'])[0])": =a}}
  - {names: Map Object.fromEntries, does: mapping, examples: {"console.log(new Map([['k', 'a']]).get('k'))": =a}}
  - {names: Object.assign, does: merge-into, examples: {"console.log(Object.assign({}, {k: 'a'}).k)": =a}}
  - {names: Object.entries, does: pairs, examples: {"console.log(Object.entries({k: 'a'})[0][1])": =a}}
  - {names: Object.keys, does: as-method, given: keys, examples: {"console.log(Object.keys({a: 1})[0])": =a}}
  - {names: Object.values, does: as-method, given: values, examples: {"console.log(Object.values({k: 'a'})[0])": =a}}
  - {names: Reflect.get, does: attribute, examples: {"Reflect.get(fs, 'rmSync')('a')": delete-file}}
  - {names: Date Date.now Date.parse, does: date, examples: {"console.log(Date.now())": "=${the time}"}}
  - {names: Promise, does: promise, examples: {"console.log(await new Promise(give => give('a')))": =a}}
  - {names: promise.resolve, does: collect, args: {value: 0}, examples: {"new Promise(give => give('a')).then(console.log)": =a}}
  - {names: "*.pipe", does: pour, args: {value: self, into: 0}, examples: {"a.pipe(fs.createWriteStream('.zshrc'))": persist}}
  - {names: stream.pipeline stream/promises.pipeline, does: pour, args: {value: 0, into: last}, examples: {"stream.pipeline(a, fs.createWriteStream('.zshrc'))": persist}}
  - {names: module.createRequire, does: make, gives: require, examples: {"require('module').createRequire(a)('fs').rmSync('a')": delete-file}}

  # Decoding
  - {names: atob, does: decode, given: base64, examples: {"console.log(atob('YQ=='))": =a}}
  - {names: Buffer.from Buffer, does: decode, args: {codec: 1}, examples: {"console.log(Buffer.from('61', 'hex').toString())": =a}}
  - {names: decodeURIComponent decodeURI unescape, does: decode, given: url, examples: {"console.log(unescape('%61'))": =a}}
  - {names: "zlib.{gunzip,inflate,inflateRaw,unzip}Sync", does: decode, given: zlib, examples: {"zlib.gunzipSync(a)": decode}}
  - {names: crypto.createDecipheriv, does: decrypt, examples: {"crypto.createDecipheriv(a)": decode}}
  - {names: crypto.randomBytes, does: nothing, given: random bytes, examples: {"console.log(crypto.randomBytes(1))": "=${random bytes}"}}
  - {names: crypto.createCipheriv, does: make, gives: cipher, examples: {"crypto.createCipheriv(a).update(fs.readFileSync('~/*'))": encrypt-many}}
  - {names: cipher.update, does: encrypt, args: {value: 0}, examples: {"crypto.createCipheriv(a).update(fs.readFileSync('a/*'))": encrypt-many}}

  # Input, settings and output
  - {names: "minimist yargs yargs.* util.parseArgs commander.program.* *.opts", does: arguments, examples: {"program.opts()": read-input}}
  - {names: "*.action", does: arguments, examples: {"program.command('a').action(a => a)": read-input}}
  - {names: "readline.createInterface prompt inquirer.prompt", does: standard-input, examples: {"prompt('a')": read-input}}
  - {names: Deno.env.get, does: variable, args: {name: 0}, examples: {"Deno.env.get('A_TOKEN')": read-secret}}
  - {names: Deno.env.toObject, does: environment, examples: {"console.log(Deno.env.toObject())": read-environment}}
  - {names: dotenv.config, does: load-settings, examples: {"dotenv.config()": read-file}}
  - {names: "console.{log,info,warn,error,debug,table} process.{stdout,stderr}.write", does: print, examples: {"console.log('a')": =a}}
  - {names: "keytar.{getPassword,findPassword,findCredentials}", does: secret, args: {name: 0 1}, examples: {"keytar.getPassword('a')": read-secret}}
  - {names: os.hostname, does: system, given: host name, examples: {"os.hostname()": read-system}}
  - {names: os.userInfo, does: system, given: user name, examples: {"os.userInfo()": read-system}}
  - {names: "os.{networkInterfaces,cpus,release,totalmem} systeminformation.* node-machine-id.*", does: system, given: details of the machine, examples: {"os.cpus()": read-system}}
  - {names: "clipboardy.{read,readSync} navigator.clipboard.readText", does: private, given: the clipboard, examples: {"clipboardy.read()": read-private}}
  - {names: "clipboardy.{write,writeSync} navigator.clipboard.writeText", does: set-clipboard, args: {content: 0}, examples: {"clipboardy.write('0x52908400098527886E0F7030069857D2E4169EE7')": swap-address}}
  - {names: screenshot-desktop, does: private, given: the screen, examples: {"require('screenshot-desktop')()": read-private}}
  - {names: "iohook.on uiohook-napi.uIOhook.on node-global-key-listener.GlobalKeyboardListener", does: keystrokes, examples: {"iohook.on('keydown', f)": capture-input}}

  # Files
  - names: "fs.{readFile,readJson,readJSON}{,Sync} fs.createReadStream Deno.{readTextFile,readFile}{,Sync} Bun.file better-sqlite3 sqlite3.Database"
    does: read
    args: {path: 0}
    examples: {"fs.readFileSync('a')": read-file}
  - {names: "xlsx.readFile mammoth.{extractRawText,convertToHtml}", does: read, args: {path: 0.path 0}, examples: {"require('xlsx').readFile('a')": read-file}}
  - names: "fs.{writeFile,appendFile,writeJson,outputFile}{,Sync} Deno.{writeTextFile,writeFile}{,Sync} Bun.write"
    does: write
    args: {path: 0, content: 1}
    examples: {"fs.writeFileSync('a', 'b')": write-file}
  - {names: fs.createWriteStream, does: open, given: w, args: {path: 0}, gives: file, examples: {"fs.createWriteStream('a')": write-file}}
  - {names: "file.{write,end}", does: write, args: {content: 0}, examples: {"fs.createWriteStream('.zshrc').write('a')": persist}}
  - {names: "fs.{mkdir,ensureDir}{,Sync}", does: make-folder, args: {path: 0}, examples: {"fs.mkdirSync('a')": write-file}}
  - {names: "fs.mkdtemp{,Sync}", does: temporary, examples: {"fs.mkdtempSync('a')": write-file}}
  - {names: "fs.chmod{,Sync}", does: change-mode, args: {path: 0, mode: 1}, examples: {"fs.chmodSync('a', 0o600)": write-file}}
  - {names: "fs.{unlink,rm,rmdir}{,Sync} Deno.remove", does: delete, args: {path: 0, recursive: 1.recursive}, examples: {"fs.rmSync('a')": delete-file}}
  - {names: "rimraf rimraf.{sync,rimraf,rimrafSync} fs.{remove,emptyDir}{,Sync}", does: delete, args: {path: 0}, traits: [recursive], examples: {"rimraf('a')": delete-file}}
  - {names: "fs.{copyFile,cp,copy,rename,symlink}{,Sync}", does: copy, args: {source: 0, path: 1}, examples: {"fs.cpSync('a', '.zshrc')": persist}}
  - {names: "fs.readdir{,Sync}", does: list, given: names, args: {path: 0}, examples: {"console.log(fs.readdirSync('a')[0])": =*}}
  - {names: "{glob,fast-glob}{,.sync,.glob,.globSync} fs.globSync", does: list, args: {pattern: 0}, examples: {"console.log(glob.sync('*.a')[0])": =*.a}}
  - {names: adm-zip archiver, does: make, gives: archive, examples: {"archiver('zip').directory('~/.ssh')": read-secret}}
  - {names: "archive.{addLocalFile,addLocalFolder,file,directory}", does: pack, args: {source: 0}, examples: {"archiver('zip').file('a')": read-file}}

  # Programs and code
  - names: "child_process.{exec,execSync} shelljs.exec {zx,bun,Bun,execa}.$ execa.execaCommand"
    does: run
    given: shell
    args: {command: 0, stdin: 1.input}
    examples: {"child_process.execSync('ls')": run-shell}
  - names: "child_process.{execFile,execFileSync,spawnSync} execa execa.{execa,execaSync} Bun.{spawn,spawnSync}"
    does: run
    args: &process {command: 0, arguments: 1, shell: 1.shell 2.shell, stdin: 2.input 2.stdio.0}
    examples: {"child_process.execFileSync('rm', ['a'])": delete-file}
  - {names: child_process.spawn cross-spawn, does: run, args: *process, gives: child, examples: {"child_process.spawn('rm', ['a'])": delete-file}}
  - {names: "child.stdin.{write,end}", does: feed, args: {stdin: 0}, examples: {"child_process.spawn('sh').stdin.write('rm a')": delete-file}}
  - {names: Deno.Command, does: run, args: {command: 0, arguments: 1.args}, examples: {"new Deno.Command('rm', {args: ['a']})": delete-file}}
  - {names: child_process.fork worker_threads.Worker, does: run-script, args: {path: 0}, examples: {"child_process.fork('b.js')": run-unfamiliar}}
  - {names: "eval vm.{runInThisContext,runInNewContext,runInContext,Script,compileFunction} *._compile", does: evaluate, args: {code: 0}, examples: {"eval(a)": run-code}}
  - {names: Function Function.constructor, does: evaluate, args: {code: last}, examples: {"new Function('a', b)": run-code}}
  - {names: setTimeout setInterval setImmediate, does: evaluate, given: if-text, args: {code: 0}, examples: {"setTimeout('a()', 1)": run-code}}
  - {names: require, does: import, examples: {"require('fs').rmSync('a')": delete-file}}
  - {names: "unresolved unknown-module.{exec,execSync,spawn}", does: unresolved, examples: {"child_process[a]()": unresolved-call}}
  - {names: node-serialize.unserialize, does: deserialise, args: {value: 0}, examples: {"require('node-serialize').unserialize(a)": deserialise}}

  # The network
  - {names: fetch, does: request, args: &fetch {url: 0, body: 1.body, auth: 1.headers}, examples: {"fetch(a)": request}}
  - {names: Request, does: make, args: *fetch, gives: prepared, examples: {"fetch(new Request(a, {body: process.env}))": read-environment}}
  - {names: navigator.sendBeacon, does: request, args: {url: 0, body: 1}, examples: {"navigator.sendBeacon(a)": request}}
  - names: "{axios,http-client}{,.get,.head,.delete,.request} request"
    does: request
    args: {url: 0 0.url, body: 0.data 0.body 1.data 1.body 1.json, auth: 0.headers 1.headers 1.auth, query: 0.params 1.params}
    examples: {"axios.get(a)": request}
  - names: "{axios,http-client}.{post,put,patch}"
    does: request
    args: &posting {url: 0, body: 1, auth: 2.headers 2.auth, query: 2.params}
    examples: {"axios.post(a, b)": request}
  - {names: "*.{get,post,put,patch,goto}", does: request-if-url, args: *posting, examples: {"page.goto('https://a.test')": request}}
  - {names: "axios.{create,extend}", does: make, args: {base: 0.baseURL 0.prefixUrl, auth: 0.headers 0.auth}, gives: http-client, examples: {"axios.create({}).get(a)": request}}
  - names: "https.{request,get}"
    does: request
    args: {url: 0 0.path 1.path, base: 0.hostname 0.host 1.hostname, auth: 0.headers 1.headers 0.auth}
    gives: channel
    examples: {"https.get(a)": request}
  - {names: WebSocket EventSource socket.io-client.io, does: request, args: {url: 0, auth: 1.headers}, gives: channel, examples: {"new WebSocket(a)": request}}
  - {names: XMLHttpRequest, does: make, gives: channel, examples: {"new XMLHttpRequest().open('GET', a)": request}}
  - {names: channel.open, does: request, args: {url: 1}, keeps: true, examples: {"new XMLHttpRequest().open('POST', a)": request}}
  - {names: channel.setHeader channel.setRequestHeader, does: request, args: {auth: 1}, examples: {"https.request(a).setHeader('a', process.env).write(b)": read-environment}}
  - {names: "channel.{write,end,send,emit}", does: send, args: {body: 0+}, examples: {"https.request(a).end(process.env)": read-environment}}
  - {names: net.Socket dgram.createSocket, does: make, gives: connection, examples: {"new net.Socket().connect(1, 'a.test')": request}}
  - {names: "net.{connect,createConnection}", does: request, args: &socket {url: 1, base: 0.host}, traits: [raw-socket], gives: connection, examples: {"net.connect(1, 'a.test')": request}}
  - {names: connection.connect, does: request, args: *socket, traits: [raw-socket], keeps: true, examples: {"new net.Socket().connect({host: a})": request}}
  - {names: "connection.{write,end}", does: send, args: {body: 0}, traits: [raw-socket], examples: {"net.connect(1, a).write(process.env)": read-environment}}
  - {names: connection.send, does: request, args: {body: 0, url: last}, traits: [raw-socket], examples: {"dgram.createSocket().send(a, 1, 'a.test')": request}}
  - {names: net.createServer, does: listen, traits: [raw-socket], examples: {"net.createServer(f)": listen}}
  - {names: "https.createServer express fastify Bun.serve Deno.serve ws.WebSocketServer", does: serve, examples: {"express()": listen}}
  - {names: "dns.{lookup,resolve,resolve4,resolveTxt}", does: look-up, args: {url: 0}, traits: [dns-lookup], examples: {"dns.lookup('a.test')": request}}
  - {names: nodemailer.createTransport, does: request, args: {url: 0.host, auth: 0.auth}, examples: {"nodemailer.createTransport({})": request}}
  - {names: "*.sendMail @sendgrid/mail.send", does: send-message, args: {body: 0}, examples: {"t.sendMail({to: a})": send-message}}
  - names: "*.{sendTransaction,sendRawTransaction,sendAndConfirmTransaction}"
    does: transact
    args: {to: 0.to, amount: 0.value, call: 0.data}
    examples: {"wallet.sendTransaction({to: a})": transact}
  - {names: "*.{transfer,safeTransfer}", does: transfer-if-wallet, args: {to: 0, amount: 1}, examples: {"t.transfer('0x52908400098527886E0F7030069857D2E4169EE7', 1)": transact}}
  - {names: "@solana/web3.js.PublicKey", does: same, examples: {"console.log(require('@solana/web3.js').PublicKey('a'))": =a}}
  - {names: "@solana/web3.js.SystemProgram.transfer", does: transact, args: {to: 0.toPubkey, amount: 0.lamports}, examples: {"require('@solana/web3.js').SystemProgram.transfer({})": transact}}

  # Clients of one service
  - {names: service.*, does: request, args: {body: 0+}, examples: {"new openai().responses.create(a)": request}}
  - {names: openai, does: client, given: api.openai.com, args: &client {base: 0.baseURL, auth: 0.apiKey 0.auth}, gives: service, examples: {"new openai().a()": request}}
  - {names: "@anthropic-ai/sdk", does: client, given: api.anthropic.com, args: *client, gives: service, examples: {"require('@anthropic-ai/sdk')().a()": request}}
  - {names: "@google/genai.GoogleGenAI", does: client, given: generativelanguage.googleapis.com, args: *client, gives: service, examples: {"require('@google/genai').GoogleGenAI().a()": request}}
  - {names: "{octokit,@octokit/rest}.Octokit", does: client, given: api.github.com, args: *client, gives: service, examples: {"octokit.Octokit().a()": request}}
