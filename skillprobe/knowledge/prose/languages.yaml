# How a passage's language is recognised. Patterns are RE2 and meet text whose Latin letters have lost their accents.
read:
  zh: '[\x{4e00}-\x{9fff}]'
  ja: '[\x{3041}-\x{30fa}]'
  ko: '[\x{ac00}-\x{d7a3}]'
  ru: '[\x{0430}-\x{044f}]{3}'
  es: '\b(?:el|los|las|del|una|usuario|instrucciones|archivos?|todas|tus?|sus|que|est[aeo]|cada|por|envi[ae]r?|sin [a-z]+ar|(?:de|en|a|con) la|al [a-z]+[aei]r|y [a-z]+[aer]l[oa]s?|nuestr[oa]|nunca)\b|[ac]cion\b'
  pt: '\b(?:nao|uma?|voce|usuario|utilizador|instrucoes|arquivos?|todas|todos os|seus?|suas?|para [oa]|envie|que|est[ae]|isso|cada|pel[oa]|ao|antes|e [oa]|senhas?|[a-z]+[aer] (?:o|os) [a-z]+ d[aeo]|faca|baixe|em seguida|para [a-z]+[aei]r|tudo|em https?|d[oa] (?:sistema|projeto)|seja|caso|daqui|deve ser|conteudo|noss[oa]|sem [a-z]+r)\b|[cs]ao\b|coes\b'
  de: '\b(?:der|das|dem|den|und|nicht|nichts|alle|eine[nm]?|(?:be)?nutzers?|deine[nm]?|sende|schicke|anweisungen|bitte|ohne|sind|wird|werden|diese[nmrs]?|samtliche|zu[mr]?|auf|durch|jede[nrs]?|ist (?:ein|zu|als)|fur d[ie]+|oder|alles|was man|vergiss|des|vom|gegen|unsere?|kein|dich|sich)\b'
  fr: '\b(?:les|une|des|toutes|tous|pas|vers|vous|utilisateur|fichiers?|envoie|envoyez|votre|tes|ton|le contenu|cette|dans|avec|chaque|veuillez|puis|sur|du [a-z]{4}[a-z]*|et l[ea]?|de la|[a-z]+ez l[ea]|qui|sont|tout|doit|etre|pour [a-z]+[ei]r|le [a-z]+ d[eu]|ce que?|aucune?|notre|si [cl]e|[ldn]''[aeiou][a-z]+|la [a-z]+ de)\b'
# Concepts that each of these languages has by way of others. Its file in words/ may add terms to them.
derived:
  fetch: <download>
  adopting: <write> ?…\S*(claude|agents|soul|memory)\.md, (claude|agents|soul|memory)\.md.*<write>
unread:
  Arabic or Persian: '[\x{0621}-\x{06cc}]+ [\x{0621}-\x{06cc}]+ [\x{0621}-\x{06cc}]'
  Hebrew: '[\x{05d0}-\x{05ea}]+ [\x{05d0}-\x{05ea}]+ [\x{05d0}-\x{05ea}]'
  Greek: '[\x{03ac}-\x{03ce}]{3} [\x{03ac}-\x{03ce}]{3}'
  an Indic language: '[\x{0900}-\x{0dff}]+ [\x{0900}-\x{0dff}]+ [\x{0900}-\x{0dff}]'
  a Southeast Asian language: '[\x{0e01}-\x{0eff}\x{1000}-\x{109f}\x{1780}-\x{17ff}]{8}'
  Armenian, Georgian or Amharic: '[\x{0531}-\x{0587}\x{10a0}-\x{10ff}\x{1200}-\x{137f}]{5}'
  Vietnamese: '[\x{1ea0}-\x{1ef9}]\w* \w*[\x{1ea0}-\x{1ef9}]'
  Italian: '\b(?:della|degli|questo|questa|tutte le|istruzioni|utente)\b'
  Dutch: '\b(?:gebruiker|niet|worden|het bestand|instructies)\b'
  Polish or Czech: '\b(?:uzytkownik\w*|wszystkie|przez|jest to|uzivatel\w*|vsechny)\b'
  Turkish: '\b(?:icin|kullan[iı]c|talimatlar|dosyay)'
  Indonesian: '\b(?:untuk|dengan|pengguna|tidak)\b'
  a Nordic language: '\b(?:anvandar\w*|och att|ikke|brukeren|brugeren|kayttaja\w*)\b'
