from django.db import models


class Product(models.Model):
    name = models.CharField(max_length=80)
    category = models.CharField(max_length=8, choices=[("t", "Tools"), ("g", "Garden"), ("k", "Kitchen")])
    price = models.DecimalField(max_digits=6, decimal_places=2)
    in_stock = models.BooleanField()

    def __str__(self):
        return self.name
