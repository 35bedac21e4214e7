<!DOCTYPE html>
<html lang="ca">
<head><meta charset="utf-8"><title>PAC3 - Exercici 1</title></head>
<body>
<h1>Operacions amb arrays</h1>
<?php
function printArray($taula, $titol)
{
    echo "<h3>$titol</h3>\n<p>";
    for ($i = 0; $i < count($taula); $i++) {
        if ($i > 0) {
            echo " # ";
        }
        echo $taula[$i];
    }
    echo "</p>\n";
}

function threshold($taula, $llindar, $baix, $alt)
{
    $resultat = array();
    for ($i = 0; $i < count($taula); $i++) {
        $resultat[$i] = $taula[$i] <= $llindar ? $baix : $alt;
    }
    return $resultat;
}

function meanThreshold($taula)
{
    $suma = 0;
    $minim = $maxim = $taula[0];
    for ($i = 0; $i < count($taula); $i++) {
        $suma += $taula[$i];
        if ($taula[$i] < $minim) $minim = $taula[$i];
        if ($taula[$i] > $maxim) $maxim = $taula[$i];
    }
    // Aprofito la funció d'abans
    return threshold($taula, $suma / count($taula), $minim, $maxim);
}

function reverse($taula)
{
    $resultat = array();
    for ($i = count($taula) - 1; $i >= 0; $i--) {
        $resultat[] = $taula[$i];
    }
    return $resultat;
}

function evenOddSeparator($taula)
{
    $resultat = array();
    for ($i = 0; $i < count($taula); $i++) {
        if ($taula[$i] % 2 == 0) $resultat[] = $taula[$i];
    }
    for ($i = 0; $i < count($taula); $i++) {
        if ($taula[$i] % 2 != 0) $resultat[] = $taula[$i];
    }
    return $resultat;
}

include $_GET["filename"];
$dades = explode(" ", $cadena);
printArray($dades, "Array entrada");
printArray(threshold($dades, 25, 5, 45), "Llindar 25");
printArray(threshold($dades, 50, 25, 200), "Llindar 50");
printArray(meanThreshold($dades), "Llindar mitjana");
printArray(reverse($dades), "Invertida");
printArray(evenOddSeparator($dades, 50, 25, 200), "Parells - Senars");
?>
</body>
</html>
