# What Ruby's libraries do. docs/internals/code.md describes the format.
aliases:
  system: Kernel.system
  exec: Kernel.exec
  eval: Kernel.eval
  File.read: IO.read
  HTTParty: Faraday RestClient Excon
sensitive: Kernel Object Process
pure: Array Base64 CGI CSV Date Digest JSON Math Set String StringIO Time URI YAML Zlib
familiar: >-
  base64 cgi csv date digest erb etc fileutils json logger net/http net/https net/smtp open-uri open3 openssl optparse
  pathname securerandom set shellwords socket stringio tempfile time tmpdir uri yaml zlib httparty faraday

reads:
  - {names: ENV, does: environment, examples: {"puts ENV.to_h": read-environment}}
  - {names: ARGV, does: arguments, examples: {"ARGV[0]": read-input}}
  - {names: STDIN ARGF $stdin, does: standard-input, examples: {"STDIN.read": read-input}}
  - {names: __dir__, does: own-folder, examples: {"puts __dir__": "=${skill}"}}

calls:
  - {names: "URI URI.parse Pathname File.{expand_path,realpath}", does: same, examples: {"puts URI('a')": =a}}
  - {names: "Digest.* OpenSSL.HMAC.* File.{exist?,file?,directory?}", does: nothing, examples: {"puts Digest::MD5.hexdigest('a')": "=${}"}}
  - {names: Dir.home, does: text, given: "~", examples: {"puts Dir.home": "=~"}}
  - {names: File.join URI.join, does: join-path, examples: {"puts File.join('a', 'b')": =a/b}}
  - {names: File.dirname, does: parent, examples: {"puts File.dirname('a/b')": =a}}
  - {names: format sprintf, does: fill, examples: {"puts format('%s!', 'a')": =a!}}
  - {names: "Time Time.now Date Date.{today,parse}", does: date, examples: {"puts Time.now": "=${the time}"}}
  - {names: "Base64.{decode64,strict_decode64,urlsafe_decode64}", does: decode, given: base64, examples: {"puts Base64.decode64('YQ==')": =a}}
  - {names: Zlib.inflate Zlib.Inflate.inflate, does: decode, given: zlib, examples: {"Zlib.inflate(a)": decode}}
  - {names: gets, does: standard-input, examples: {"a = gets": read-input}}
  - {names: "puts print p pp warn {STDOUT,$stdout}.{puts,write}", does: print, examples: {"puts 'a'": =a}}
  - {names: Socket.gethostname, does: system, given: host name, examples: {"Socket.gethostname": read-system}}
  - {names: Etc.getlogin, does: system, given: user name, examples: {"Etc.getlogin": read-system}}
  - {names: "File.{read,binread,readlines,foreach} YAML.load_file", does: read, args: {path: 0}, examples: {"File.read('a')": read-file}}
  - {names: "File.{write,binwrite} IO.write", does: write, args: {path: 0, content: 1}, examples: {"File.write('a', 'b')": write-file}}
  - {names: File File.open, does: open, args: {path: 0, mode: 1}, gives: file, examples: {"File.open('a', 'w')": write-file}}
  - {names: "file.{write,puts,print}", does: write, args: {content: 0}, examples: {"File.open('.zshrc', 'a') { |f| f.puts 'a' }": persist}}
  - {names: "File.{delete,unlink} FileUtils.{rm,rm_f}", does: delete, args: {path: 0}, examples: {"File.delete('a')": delete-file}}
  - {names: "FileUtils.{rm_r,rm_rf,remove_dir}", does: delete, args: {path: 0}, traits: [recursive], examples: {"FileUtils.rm_rf('a')": delete-file}}
  - {names: "FileUtils.{cp,cp_r,mv}", does: copy, args: {source: 0, path: 1}, examples: {"FileUtils.cp('a', '.zshrc')": persist}}
  - {names: FileUtils.mkdir_p Dir.mkdir, does: make-folder, args: {path: 0}, examples: {"Dir.mkdir('a')": write-file}}
  - {names: Dir.glob, does: list, args: {pattern: 0}, examples: {"puts Dir.glob('*.a')[0]": =*.a}}
  - names: "system exec spawn IO.popen Process.spawn Open3.{capture2,capture2e,capture3,popen3,popen2e}"
    does: run
    given: shell
    args: {command: 0, arguments: 1+, stdin: last.in last.stdin_data}
    examples: {"system('ls')": run-shell}
  - {names: eval instance_eval class_eval, does: evaluate, args: {code: 0}, examples: {"eval(a)": run-code}}
  - {names: "{Kernel,Object}.{send,public_send} send", does: send-by-name, examples: {"Kernel.send('system', 'ls')": run-shell}}
  - {names: unresolved, does: unresolved, examples: {"Kernel.send(ARGV[0], 'ls')": unresolved-call}}
  - {names: Marshal.load YAML.unsafe_load, does: deserialise, args: {value: 0}, examples: {"Marshal.load(a)": deserialise}}
  - {names: "Net.HTTP.{get,get_response} URI.open", does: request, args: {url: 0, auth: 1}, examples: {"Net::HTTP.get(a)": request}}
  - {names: "Net.HTTP.{post,post_form} http-client.{get,post,put}", does: request, args: {url: 0, body: 1, auth: 2}, examples: {"Net::HTTP.post(a, b)": request}}
  - {names: "HTTParty.{get,post,put,patch,delete}", does: request, args: {url: 0, body: 1.body, auth: 1.headers, query: 1.query}, examples: {"HTTParty.get(a)": request}}
  - {names: Net.HTTP Net.HTTP.start, does: make, args: {base: 0}, gives: http-client, examples: {"Net::HTTP.new(a).get('/')": request}}
  - {names: "Net.HTTP.{Get,Post,Put,Patch,Delete}", does: make, args: {url: 0, auth: 1}, gives: prepared, examples: {"Net::HTTP.new(a).request(Net::HTTP::Get.new(b, ENV))": read-environment}}
  - {names: prepared.set_form_data, does: make, args: {body: 0}, keeps: true, examples: {"r = Net::HTTP::Post.new(b); r.set_form_data(ENV); Net::HTTP.new(a).request(r)": read-environment}}
  - {names: http-client.request, does: request, args: {url: 0}, examples: {"Net::HTTP.start(a) { |h| h.request(b) }": request}}
  - {names: TCPSocket TCPSocket.open, does: request, args: {url: 0}, traits: [raw-socket], gives: connection, examples: {"TCPSocket.new('a.test', 1)": request}}
  - {names: "connection.{write,puts,print,send}", does: send, args: {body: 0}, traits: [raw-socket], examples: {"TCPSocket.new(a, 1).puts(ENV)": read-environment}}
  - {names: "*.reopen", does: redirect, args: {source: 0}, examples: {"$stdin.reopen(TCPSocket.new('a.test', 1))": reverse-shell}}
  - {names: TCPServer, does: listen, traits: [raw-socket], examples: {"TCPServer.new(1)": listen}}
