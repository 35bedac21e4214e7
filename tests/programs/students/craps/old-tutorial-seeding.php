<?php
mt_srand((int) (microtime(true) * 1000000) % 2147483647);

function putdices($u, $d) {
  static $numero = 0;
  $numero++;
  echo "Llançament núm. $numero: <IMG src=\"sep.png\"><IMG src=\"$u.png\"><IMG src=\"$d.png\"><IMG src=\"sep.png\"><BR>\n";
}
function firstshot() {
  echo "<U>PRIMERA TIRADA</U><BR>\n";
  $u = mt_rand(0, 5) + 1; $d = mt_rand(0, 5) + 1;
  putdices($u, $d);
  return $u + $d;
}
function longplay($punt) {
  $t = array();
  torna:
  $u = mt_rand(0, 5) + 1; $d = mt_rand(0, 5) + 1;
  $t[] = $u; $t[] = $d;
  if ($u + $d != 7) if ($u + $d != $punt) goto torna;
  return $t;
}
function win($t, $punt) {
  $s = 0;
  foreach ($t as $i => $v) $s = $i % 2 ? $s + $v : $v;
  return $s == $punt;
}
function writelongplay($t) {
  echo "<U>SÈRIE DE TIRADES</U><BR>\n";
  for (reset($t); key($t) !== null; next($t)) { $u = current($t); putdices($u, next($t)); }
}
$punt = firstShot();
if ($punt == 7 || $punt == 11) echo "Molt bé, has guanyat! Motiu: $punt a la primera.";
else if ($punt == 2 || $punt == 3 || $punt == 12) echo "Ho sento, has perdut. Motiu: $punt a la primera.";
else {
  $t = longPlay($punt);
  writeLongPlay($t);
  if (win($t, $punt)) echo "Molt bé, has guanyat! Motiu: has igualat el $punt.";
  else echo "Ho sento, has perdut. Motiu: t'ha sortit el 7.";
}
?>
