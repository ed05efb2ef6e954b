extends: [../north, ../south]
title: Both Forges
