<html><body>
<?php
require "funciones.php";
$tirada = firstShot();
if ($tirada == 7 || $tirada == 11) {
    echo "<h2>Has ganado: $tirada en la primera tirada</h2>";
} else {
    if ($tirada == 2 || $tirada == 3 || $tirada == 12) {
        echo "<h2>Has perdido: $tirada en la primera tirada</h2>";
    } else {
        $lista = longPlay($tirada);
        writeLongPlay($lista);
        if (win($lista, $tirada)) {
            echo "<h2>Has ganado: has repetido el $tirada</h2>";
        } else {
            echo "<h2>Has perdido: te ha salido un 7</h2>";
        }
    }
}
?>
</body></html>
