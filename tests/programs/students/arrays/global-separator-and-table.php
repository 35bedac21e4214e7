<?php
$separador = " # ";
$llistatsFets = 0;

function printArray($vector, $nom) {
    global $separador, $llistatsFets;
    $llistatsFets++;
    $color = $llistatsFets % 2 ? "#eeeeee" : "#ffffff";
    $fila = $vector[0];
    for ($p = 1; $p < count($vector); $p++) $fila .= $separador . $vector[$p];
    echo <<<HTML
    <table border="1" width="600" bgcolor="$color">
      <tr><th>$nom</th></tr>
      <tr><td>$fila</td></tr>
    </table>
    HTML;
}
function threshold($vector, $llindar = 25, $baix = 5, $alt = 45) {
    $eixida = [];
    for ($p = 0; isset($vector[$p]); $p++) {
        $eixida[$p] = $alt;
        if (!($vector[$p] > $llindar)) $eixida[$p] = $baix;
    }
    return $eixida;
}
function meanThreshold($vector) {
    // ordene una còpia amb la bambolla per a traure el mínim i el màxim
    $c = $vector; $n = count($c); $suma = 0;
    for ($p = 0; $p < $n; $p++) {
        $suma += $vector[$p];
        for ($q = 0; $q < $n - 1 - $p; $q++)
            if ($c[$q] > $c[$q + 1]) { $x = $c[$q]; $c[$q] = $c[$q + 1]; $c[$q + 1] = $x; }
    }
    for ($p = 0; $p < $n; $p++) $vector[$p] = $vector[$p] * $n >= $suma ? $c[$n - 1] : $c[0];
    return $vector;
}
function reverse($vector) {
    $eixida = $vector;
    foreach ($vector as $p => $x) $eixida[count($vector) - 1 - $p] = $x;
    return $eixida;
}
function evenOddSeparator($vector, $a = null, $b = null, $c = null) {
    $eixida = $vector; $davant = 0; $darrere = count($vector) - 1;
    foreach ($vector as $x) {
        if ($x % 2 == 0) $eixida[$davant++] = $x;
        else $eixida[$darrere--] = $x;
    }
    return $eixida;
}
include $_GET["filename"];
$v = explode(" ", $cadena);
printArray($v, "Array entrada");
printArray(threshold($v), "Llindar 25");
printArray(threshold($v, 50, 25, 200), "Llindar 50");
printArray(meanThreshold($v), "Llindar mitjana");
printArray(reverse($v), "Invertida");
printArray(evenOddSeparator($v, 50, 25, 200), "Parells - Senars");
