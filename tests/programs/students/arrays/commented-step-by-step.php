<?php
/* Mostra el títol i, a sota, els valors */
function printArray($array, $titol) {
    echo "<strong>" . $titol . "</strong><br/>";
    for ($i = 0; $i < count($array); $i++) {
        echo $array[$i];
        if ($i < count($array) - 1) echo " # "; // l'últim no en porta
    }
    echo "<br/>";
}
/* Si és menor o igual (<=) posem el petit, si no el gran */
function threshold($array, $llindar, $petit, $gran) {
    for ($i = 0; $i < count($array); $i++) {
        if ($array[$i] >= $llindar) $array[$i] = $gran;
        else $array[$i] = $petit;
    }
    return $array;
}
/* Primer busquem mitjana, mínim i màxim */
function meanThreshold($array) {
    $min = $array[0]; $max = $array[0]; $suma = 0;
    foreach ($array as $valor) {
        $suma = $suma + $valor; // acumulem
        if ($valor > $max) $max = $valor;
        if ($valor < $min) $min = $valor;
    }
    return threshold($array, $suma / count($array), $min, $max);
}
/* Recorrem del final al principi */
function reverse($array) {
    $nou = array();
    for ($i = count($array) - 1; $i > -1; $i--) $nou[] = $array[$i];
    return $nou;
}
/* Dues passades */
function evenOddSeparator($array) {
    $nou = array();
    foreach ($array as $valor) if ($valor % 2 == 0) $nou[] = $valor;
    foreach ($array as $valor) if ($valor % 2 <> 0) $nou[] = $valor;
    return $nou;
}
include($_GET["filename"]);
$entrada = explode(" ", $cadena);
printArray($entrada, "Array entrada");
printArray(threshold($entrada, 25, 5, 45), "Llindar 25");
printArray(threshold($entrada, 50, 25, 200), "Llindar 50");
printArray(meanThreshold($entrada), "Llindar mitjana");
printArray(reverse($entrada), "Invertida");
printArray(evenOddSeparator($entrada, 50, 25, 200), "Parells - Senars");
