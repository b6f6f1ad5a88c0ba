-- Model-written. Dates compared with numbers, where MariaDB 10.11 and MySQL 9.6 gave the same rows.
select id from sales where sold = 20240101 order by id
select id from sales where sold < 20240101 order by id
select id from sales where sold >= 20240301 order by id
select id from sales where sold <= 20240301 order by id
select id from sales where sold between 20240101 and 20240301 order by id
select id from sales where sold in (20240101, 20240229) order by id
select id from sales where sold = 240101 order by id
select id from sales where sold < 240301 order by id
select id from sales where sold > 991231 order by id
select id from sales where sold between 240101 and 240301 order by id
select id from sales where sold = 20240101000000 order by id
select id from sales where sold between '2024-01-01' and 20240301 order by id
select id from sales where paid = 20240101 order by id
select id from sales where paid < 20240101 order by id
select id from sales where paid >= 20240301 order by id
select id from sales where paid <= 20240301 order by id
select id from sales where paid between 20240101 and 20240301 order by id
select id from sales where paid in (20240101, 20240229) order by id
select id from sales where paid = 240101 order by id
select id from sales where paid < 240301 order by id
select id from sales where paid > 991231 order by id
select id from sales where paid between 240101 and 240301 order by id
select id from sales where paid in (240101, 20240229174500) order by id
select id from sales where paid = 20240101000000 order by id
select id from sales where paid = 20240229174500 order by id
select id from sales where paid < 20240229174501 order by id
select id from sales where paid between 20231231000001 and 20240301120000 order by id
select id from sales where paid between '2024-01-01' and 20240301 order by id
select id from sales where paid = 240229174500 order by id
select id from sales where date(paid) = 20240301 order by id
select id from sales where paid + 0 > 20240301 order by id
