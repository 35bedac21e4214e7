<?php
function printArray(array $tabla, string $texto): void {
    echo "<div><i>$texto</i></div><div>";
    foreach ($tabla as $i => $dato) echo ($i === 0 ? "" : " # ") . $dato;
    echo "</div>";
}
function threshold(array $tabla, $tope, $a, $b): array {
    foreach ($tabla as &$dato) $dato = $dato <= $tope ? $a : $b;
    return $tabla;
}
function meanThreshold(array $tabla): array {
    $acumulado = 0; $a = $b = $tabla[0];
    foreach ($tabla as $dato) {
        $acumulado += $dato;
        if ($dato < $a) $a = $dato;
        if ($dato > $b) $b = $dato;
    }
    $media = (int) ($acumulado / count($tabla));
    foreach ($tabla as $i => $dato) $tabla[$i] = $dato < $media ? $a : $b;
    return $tabla;
}
function reverse(array $tabla): array {
    $copia = $tabla; $j = count($tabla);
    foreach ($copia as $dato) $tabla[--$j] = $dato;
    return $tabla;
}
function evenOddSeparator(array $tabla): array {
    $p = $q = [];
    foreach ($tabla as $dato) { if ($dato % 2) $q[] = $dato; else $p[] = $dato; }
    return [...$p, ...$q];
}
require_once $_GET["filename"];
$tabla = explode(" ", $cadena);
printArray($tabla, "Array de entrada");
printArray(threshold($tabla, 25, 5, 45), "Umbral 25");
printArray(threshold($tabla, 50, 25, 200), "Umbral 50");
printArray(meanThreshold($tabla), "Umbral media");
printArray(reverse($tabla), "Invertida");
printArray(evenOddSeparator($tabla), "Pares - Impares");
