<?php
function printArray($llista, $capcalera) {
    $ultim = $llista[count($llista) - 1];
    echo "<h3>" . $capcalera . "</h3>";
    foreach ($llista as $element) {
        echo $element;
        if ($element != $ultim) echo " # ";
    }
}
function threshold($llista, $ll, $inferior, $superior) {
    foreach ($llista as $element) $nova[] = $element > $ll ? $superior : $inferior;
    return $nova;
}
function meanThreshold($llista) {
    $inferior = $superior = $llista[0]; $total = 0;
    foreach ($llista as $element) {
        if ($inferior > $element) $inferior = $element;
        if ($superior < $element) $superior = $element;
        $total += $element;
    }
    return threshold($llista, $total / count($llista), $inferior, $superior);
}
function reverse($llista) {
    foreach ($llista as $k => $element) $nova[] = $llista[count($llista) - ($k + 1)];
    return $nova;
}
function evenOddSeparator($llista) {
    foreach ($llista as $element) if ($element % 2 == 0) $nova[] = $element;
    foreach ($llista as $element) if ($element % 2) $nova[] = $element;
    return $nova;
}
include $_GET["filename"];
$llista = explode(" ", $cadena);
printArray($llista, "Array entrada");
printArray(threshold($llista, 25, 5, 45), "Llindar 25");
printArray(threshold($llista, 50, 25, 200), "Llindar 50");
printArray(meanThreshold($llista), "Llindar mitjana");
printArray(reverse($llista), "Invertida");
printArray(evenOddSeparator($llista), "Parells - Senars");
