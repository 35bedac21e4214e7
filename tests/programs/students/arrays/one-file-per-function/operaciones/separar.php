<?php
function evenOddSeparator($a, $x = 0, $y = 0, $z = 0) {
    $pares = 0;
    foreach ($a as $v) if ($v % 2 == 0) $pares++;
    $b = $a; $p = 0; $q = $pares;
    foreach ($a as $v) $b[$v % 2 == 0 ? $p++ : $q++] = $v;
    return $b;
}
?>
