<?php
ob_start();

function trosseja($text) {
    $nombres = []; $actual = "";
    for ($c = 0; $c <= strlen($text); $c++) {
        if ($c == strlen($text) || $text[$c] == " ") {
            if ($actual !== "") $nombres[] = $actual * 1;
            $actual = "";
        } else $actual .= $text[$c];
    }
    return $nombres;
}
function printArray($n, $titol) {
    $linia = "";
    foreach ($n as $x) $linia .= $x . " # ";
    echo nl2br($titol . ":\n" . rtrim($linia, "# ") . "\n\n");
}
function threshold($n, $llindar, $baix, $alt) {
    $r = [];
    foreach ($n as $x) $r[] = $baix;
    foreach ($n as $i => $x) if ($x - $llindar > 0) $r[$i] = $alt;
    return $r;
}
function meanThreshold($n) {
    $suma = 0;
    foreach ($n as $x) {
        $suma += $x;
        $petit = min($petit ?? $x, $x);
        $gran = max($gran ?? $x, $x);
    }
    return threshold($n, $suma / count($n), $petit, $gran);
}
function reverse($n) {
    $r = [];
    for ($i = -count($n) + 1; $i <= 0; $i++) $r[] = $n[-$i];
    return $r;
}
function evenOddSeparator($n) {
    // vaig passant els parells cap a l'esquerra fins que no hi ha canvis
    do {
        $canvi = false;
        for ($i = 1; $i < count($n); $i++)
            if ($n[$i - 1] % 2 != 0 && $n[$i] % 2 == 0) {
                $aux = $n[$i]; $n[$i] = $n[$i - 1]; $n[$i - 1] = $aux;
                $canvi = true;
            }
    } while ($canvi);
    return $n;
}
include "{$_GET['filename']}";
$n = trosseja($cadena);
printArray($n, "Array entrada");
printArray(threshold($n, 25, 5, 45), "Llindar 25");
printArray(threshold($n, 50, 25, 200), "Llindar 50");
printArray(meanThreshold($n), "Llindar mitjana");
printArray(reverse($n), "Invertida");
printArray(evenOddSeparator($n, 50, 25, 200), "Parells - Senars");
$cos = ob_get_clean();
echo "<html><head><title>Exercici 1</title></head><body>$cos</body></html>";
