<html><head><meta charset="utf-8"><style>td { padding: 2px 7px } .gana { color: green } .pierde { color: red }</style></head><body>
<?php
function dado() { return (int) floor(mt_rand() / (mt_getrandmax() + 1) * 6) + 1; }

function putDices($i, $j) {
    echo '<img src="sep.png" alt="|"><img src="', $i, '.png"><img src="', $j, '.png"><img src="sep.png" alt="|">';
}
function firstShot() {
    $i = dado(); $j = dado();
    echo "<fieldset><legend>Primera tirada</legend>";
    putDices($i, $j);
    echo "</fieldset>";
    return $i + $j;
}
function longPlay($punto) {
    for ($tabla = [], $total = 0; $total != 7 && $total != $punto; $total = $i + $j) {
        $i = dado(); $j = dado();
        $tabla[count($tabla)] = $i;
        $tabla[count($tabla)] = $j;
    }
    return $tabla;
}
function win($tabla, $punto) {
    $ultima = count($tabla) / 2 - 1;
    return $tabla[2 * $ultima] + $tabla[2 * $ultima + 1] == $punto;
}
function writeLongPlay($tabla) {
    echo "<table><caption>Serie de tiradas</caption>";
    for ($n = 0; 2 * $n < count($tabla); $n++) {
        echo "<tr><td>Tirada ", $n + 1, "</td><td>";
        putDices($tabla[2 * $n], $tabla[2 * $n + 1]);
        echo "</td><td>", $tabla[2 * $n] + $tabla[2 * $n + 1], "</td></tr>";
    }
    echo "</table>";
}
$punto = firstShot();
if ($punto == 7 || $punto == 11) echo "<p class='gana'>Ganas la partida por sacar $punto de salida.</p>";
elseif ($punto == 2 || $punto == 3 || $punto == 12) echo "<p class='pierde'>Pierdes la partida por sacar $punto de salida.</p>";
else {
    $tabla = longPlay($punto);
    writeLongPlay($tabla);
    if (win($tabla, $punto)) echo "<p class='gana'>Ganas la partida por repetir el $punto.</p>";
    else echo "<p class='pierde'>Pierdes la partida por sacar un 7 en la serie.</p>";
}
?>
<hr><small>Reglas: de salida se gana con 7 u 11 y se pierde con 2, 3 o 12.</small>
</body></html>
